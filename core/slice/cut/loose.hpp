#pragma once

#include <map>
#include <utility>
#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

struct LooseSprites {
    std::vector<Piece> sprites{};
    std::vector<Rect> leftOut{};
};

// Of pieces already merged, those under `leastSize` join a sprite near them, or else are left out.
LooseSprites joinFragments(const std::vector<Piece>& pieces, int leastSize);

// The origins in rows of one sheet, whose proposals have most rows in common.
class RowOrigins {
public:
    explicit RowOrigins(const ArtMask& art) : art_(art) {}

    const std::vector<Point>& of(const std::vector<Rect>& row);

private:
    struct Known {
        std::vector<Rect> row{};
        std::vector<Point> origins{};
    };

    const ArtMask& art_;
    std::map<std::pair<int, int>, Known> byFirstCorner_;
};

// Puts the sprites in reading order, with their soft edges and steady origins.
Proposal looseProposal(const ArtMask& art, const std::vector<Rect>& boxes, const Slicing& slicing,
                       RowOrigins& known);

// Where clips were put in another order than the sheet's, its rows are no ground to stand on. Each of their
// frames then stands on its own foot, steadied against the one before it.
void standReorderedClips(const ArtMask& art, const Groups& clips, std::vector<Slice>& slices);

}  // namespace flipsheet::slice
