#pragma once

#include <optional>
#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// The grid that cuts the sheet into just these rectangles, which are in reading order, if there is one.
std::optional<Grid> gridThrough(const ArtMask& art, const std::vector<Rect>& rects);

}  // namespace flipsheet::slice
