#pragma once

#include <vector>

#include "core/slice/mask/bit_plane.hpp"

namespace flipsheet::slice {

struct MaskedPicture {
    const BitPlane* plane = nullptr;
    Rect box{};  // around the art, within the plane; not empty
};

// All origins here count from the box's corner.

// Below the column that halves the art's weight, which an outstretched sword hardly moves.
Point footOf(const MaskedPicture& picture);

// Moves each origin by a little, to where its picture best covers the one before it.
void matchNeighbours(const std::vector<MaskedPicture>& pictures, std::vector<Point>& origins,
                     bool vertically);

// Lowers each origin to the ground of its row on the sheet, unless that row hangs from its top edge.
void keepHeights(const std::vector<Rect>& boxes, std::vector<Point>& origins);

// For a row of loose sprites that nobody has aligned yet.
std::vector<Point> standingOrigins(const std::vector<MaskedPicture>& row);

}  // namespace flipsheet::slice
