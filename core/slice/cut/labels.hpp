#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// The boxes around what is on a sheet beside its art.
struct Labels {
    std::vector<Rect> plain{};  // lines along the edges, title bars, and words that can be nothing else
    std::vector<Rect> all{};    // those, with banners and lines of small thin pieces, which may be sparks
};

Labels findLabels(const ArtMask& art);

// The pieces that do not lie within one of the regions.
std::vector<Piece> piecesOutside(std::vector<Piece> pieces, const std::vector<Rect>& regions);

}  // namespace flipsheet::slice
