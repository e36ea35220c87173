#pragma once

#include "core/model/clip.hpp"

namespace flipsheet::edit {

// Whatever an edit leaves must be something that the project file can be opened with again.
// A box of negative size has its corners swapped.
void keepWithinLimits(Frame& frame);
void keepWithinLimits(Playback& playback);

}  // namespace flipsheet::edit
