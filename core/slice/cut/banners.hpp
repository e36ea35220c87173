#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// A logo or a plaque, whatever is drawn on it: long, alone in the first or last rows of a sheet, and in
// colours that the rest lacks.
std::vector<Rect> findBanners(const ArtMask& art);

// A bar across the top or bottom of the art's `extent`, with lettering in it.
bool isTitleBar(const Piece& piece, const Rect& extent, const std::vector<Piece>& pieces);

// From one side of the image to the other, as no frame is.
bool isSolidBar(const ArtMask& art, const Rect& box);

}  // namespace flipsheet::slice
