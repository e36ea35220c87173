#pragma once

#include <functional>
#include <string>
#include <unordered_map>

#include "core/compare/tree.hpp"

// The ways in which one part of a project points at another.
namespace flipsheet::compare {

enum class IdKind { None, Sheet, Sprite, Clip, Frame };

// Visits every id of that kind, an entry's own as well as references, wherever the schema has one. For a
// frame's id, `clip` is the id of its clip.
void forEachId(Json& tree, IdKind kind, const std::function<void(Json& id, int clip)>& visit);

// Clips are referred to by name, and a loop's first frame by its place. Pinning turns each such reference
// into a list of one id, so that it holds through renames, inserts and moves.
void pinClipNames(Json& tree);
void pinLoopStarts(Json& tree);

// Visits the values that name a clip, pinned or not.
void forEachClipName(Json& tree, const std::function<void(Json& name)>& visit);
// 0 for a value that is not pinned.
int pinnedId(const Json& value);

using ClipNames = std::unordered_map<int, std::string>;
ClipNames clipNamesOf(const Json& tree);
void unpinClipNames(Json& tree, const ClipNames& names);

// A loop whose frame has gone starts at the next one that has not, in the order of the first of the `earlier`
// trees to have that frame.
void unpinLoopStarts(Json& tree, std::initializer_list<const Json*> earlier);

}  // namespace flipsheet::compare
