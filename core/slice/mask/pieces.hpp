#pragma once

#include <vector>

#include "core/slice/mask/bit_plane.hpp"

namespace flipsheet::slice {

// Art that hangs together.
struct Piece {
    Rect box{};
    int mass = 0;  // pixels
    int runs = 0;  // horizontal stretches of them

    void absorb(const Piece& other) {
        box = unite(box, other.box);
        mass += other.mass;
        runs += other.runs;
    }
    int longerSide() const { return std::max(box.w, box.h); }
    double strokeWidth() const { return static_cast<double>(mass) / runs; }
};

// The parts of the plane within `part` whose pixels touch, at least by a corner.
std::vector<Piece> findPieces(const BitPlane& plane, const Rect& part);

// Joins pieces whose boxes have at most `distance` empty pixels between them. At 0, only a piece that
// lies mostly within another's box joins it.
std::vector<Piece> mergeNearby(std::vector<Piece> pieces, int distance);

// Joins pieces until no box, grown by `margin`, overlaps another.
std::vector<Piece> joinOverlapping(std::vector<Piece> pieces, int margin);

// The piece that half of all the art is no heavier than: a body, however many sparks there are.
Piece typicalPiece(std::vector<Piece> pieces);

// Those with a quarter of its mass or more.
int countBodies(const std::vector<Piece>& pieces);

std::vector<Rect> boxesOf(const std::vector<Piece>& pieces);

// The empty pixels between two boxes, along the axis that parts them most; negative if they overlap.
constexpr int gapBetween(const Rect& a, const Rect& b) {
    return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

}  // namespace flipsheet::slice
