#pragma once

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

// Puts the sprites in reading order, with their soft edges and steady origins.
Proposal looseProposal(const ArtMask& art, const std::vector<Rect>& boxes, const Slicing& slicing);

}  // namespace flipsheet::slice
