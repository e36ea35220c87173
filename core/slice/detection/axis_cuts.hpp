#pragma once

#include <vector>

#include "core/slice/detection/axis_profile.hpp"
#include "core/slice/detection/terms.hpp"

namespace flipsheet::slice {

// Equal cells along one axis.
struct AxisCuts {
    int offset = 0, cell = 0, gap = 0, count = 1;
    Terms terms{};
    double surprise = 0;       // how unlikely cuts this clean are by chance
    bool spaced = false;       // a small, even gap or margin makes the cells fill the image
    std::vector<int> slips{};  // if the pitch slips part-way, how far off its place each cell lies

    int pitch() const { return cell + gap; }
};

// The `most` likeliest ways to cut along the axis, those with the `wanted` pitches, and no cut at all.
std::vector<AxisCuts> likelyCuts(const AxisProfile& profile, int most, const std::vector<int>& wanted);

}  // namespace flipsheet::slice
