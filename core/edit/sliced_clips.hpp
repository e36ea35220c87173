#pragma once

#include <unordered_set>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::edit {

using SpriteGroups = std::vector<std::vector<SpriteId>>;

// Makes a clip of each group in place of `replaced`. A group takes over the name and playback of the
// clip that had most of its sprites, and every sprite keeps its frame. A group that consists mostly
// of `arranged` sprites gets no new clip, since the user has arranged or discarded those.
Document formClips(Document doc, SheetId sheet, const SpriteGroups& groups,
                   const std::vector<ClipId>& replaced, const std::unordered_set<SpriteId>& arranged);

}  // namespace flipsheet::edit
