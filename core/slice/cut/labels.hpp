#pragma once

#include <vector>

#include "core/slice/mask/pieces.hpp"

namespace flipsheet::slice {

// The boxes around credits, row names and title bars: lines of small thin pieces beside larger art.
std::vector<Rect> findLabels(const std::vector<Piece>& pieces);

// The pieces that do not lie within one of the regions.
std::vector<Piece> piecesOutside(std::vector<Piece> pieces, const std::vector<Rect>& regions);

}  // namespace flipsheet::slice
