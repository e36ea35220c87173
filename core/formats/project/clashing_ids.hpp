#pragma once

#include <cstddef>

#include "core/formats/project/schema.hpp"

// Two branches may give one id to different things, and a merge by lines then keeps both.
namespace flipsheet::formats {

// More entries with one id than this are damage, and not a merge.
inline constexpr std::size_t kMostWithOneId = 16;

// Gives every sheet and sprite an id of its own, and every frame the picture that was most likely meant. A
// clip whose pictures had to be guessed gets a note. All that is referred to must exist.
void partClashingPictures(StoredProject& project);

// The same for clips, their mirrors and the stage.
void partClashingClips(StoredProject& project);

}  // namespace flipsheet::formats
