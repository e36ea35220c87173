#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// Clips of any rectangles. The mask tells which rows continue one another.
Groups groupRects(const ArtMask& art, const std::vector<Rect>& rects, Grouping grouping);
Groups groupSlices(const ArtMask& art, const std::vector<Slice>& slices, Grouping grouping);

}  // namespace flipsheet::slice
