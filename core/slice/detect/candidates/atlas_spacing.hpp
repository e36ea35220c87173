#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/box_index.hpp"

namespace flipsheet::slice {

// An atlas packer pushes every rectangle up and to the left, until it is one padding from another.
struct AtlasSpacing {
    int padding = 0;
    double tightness = 0;  // the share of left and top sides that lie just that far from a neighbour
};

AtlasSpacing atlasSpacingOf(const BoxIndex& boxes, const ArtMask& art);

// 0 if the boxes are of one size, as the cells of a tight grid are, and 1 if half of them differ.
double varietyOf(const std::vector<Rect>& boxes);

// Joins the pieces that no packer would have put where they are to the sprite that explains them.
std::vector<Piece> joinAsPacked(std::vector<Piece> pieces, const ArtMask& art, int padding);

}  // namespace flipsheet::slice
