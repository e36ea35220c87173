#pragma once

#include "core/follow/follow_art.hpp"

namespace flipsheet::follow {

// For an animated file whose sprites already lie on its new cells. Added pictures go to the clips of their
// tags, and every duration that the user has left as the file had it follows the file.
void followFileTiming(Followed& followed, SheetId sheet, const std::vector<Rect>& cells,
                      const FileTiming& timing);

}  // namespace flipsheet::follow
