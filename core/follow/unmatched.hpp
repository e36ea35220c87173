#pragma once

#include "core/follow/new_cut.hpp"

namespace flipsheet::follow {

// Looks for the old pictures that no setting cuts out, such as those merged or split by hand, and adds
// those that it finds to the cut. `byHand` marks the ones that keep their rectangle through a retouch.
// The cut's own pictures that they cover are paired with kCoveredPicture.
void findUnmatched(const PlacedPictures& before, const std::vector<bool>& byHand, const Image& keyed,
                   NewCut& cut);

inline constexpr int kCoveredPicture = 1 << 30;

}  // namespace flipsheet::follow
