#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet {

// The indexes of any rectangles in rows from the top, each from the left.
Groups rowsOf(const std::vector<Rect>& rects);

std::vector<Rect> rectsOf(const std::vector<Slice>& slices);

Groups groupSlices(const ArtMask& art, const std::vector<Slice>& slices, Grouping grouping);

}  // namespace flipsheet
