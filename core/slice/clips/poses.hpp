#pragma once

#include <vector>

#include "core/slice/looks.hpp"
#include "core/slice/network.hpp"

namespace flipsheet::slice {

// How a picture stands in its frame, against the sheet's median. A twentieth of the figure's size is 1.
enum class Trait {
    Left,
    Right,
    Top,
    Bottom,
    CentreAcross,
    CentreDown,
    Mass,
    Brightness,
    Redness,
    Lean,
    End,
};

using Pose = FeatureValues<Trait>;

std::vector<Pose> posesOf(const ArtMask& art, const std::vector<Look>& looks);

// Keeps a pixel's change apart from none, and a large one within the network's range.
inline double compressed(double change) {
    return std::copysign(std::log1p(std::abs(change)), change);
}

}  // namespace flipsheet::slice
