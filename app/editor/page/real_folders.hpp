#pragma once

#include "app/editor/files/saving.hpp"
#include "core/project/archives/gathering.hpp"

// A page works in a mirror of a real folder. On the desktop, these go on at once.
namespace flipsheet::editor {

// Whether the path lies in a mirror.
bool isOnDisk(const Path& path);

// Whether it lies in a real folder of an earlier visit, which is not mirrored yet.
bool isOutOfReach(const Path& path);

// `instead` is offered if the browser refuses.
void reachThen(Editor& editor, const Path& path, const Continuation& then, const Choice& instead = {});

// Once what was written is in the real folder. A failure is told after `failure`, such as "Not saved".
void whenOnDisk(Editor& editor, const std::string& failure, const Continuation& then,
                const Choice& instead = {});

// All that the project and what it holds are made from, without its own file.
std::vector<Path> filesOf(const Tab& tab);

using Gathered = std::function<void(Editor&, Tab&, const project::Gathering&)>;

// Copies the files of other mounts into that folder, where the project then finds them. The browser stores
// nothing of a mirror, so the project keeps to the originals until the copies are in the real folder.
void gatherThen(Editor& editor, Tab& tab, const Path& folder, const std::string& failure,
                const Gathered& then, const Choice& instead);

}  // namespace flipsheet::editor
