#pragma once

#include <optional>
#include <vector>

#include "core/slice/art_mask.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// LPC, RPG Maker, or four or eight directions, if both the places of the frames and their pixels bear it out.
std::optional<Layout> recogniseLayout(const ArtMask& art, const std::vector<Rect>& rects);

// Gives a grid that is to be grouped by guess the clips of its known layout, if it has one.
void adoptLayout(const ArtMask& art, Proposal& proposal);

// The known layout, if there is one, and the likeliest other groupings. The first is what a cut takes
// unasked.
std::vector<Layout> offerLayouts(const ArtMask& art, const std::vector<Rect>& rects);
// The same, where rankGroupings() has been asked already.
std::vector<Layout> offerLayouts(const ArtMask& art, const std::vector<Rect>& rects,
                                 const std::vector<ScoredGroups>& ranked);

}  // namespace flipsheet::slice
