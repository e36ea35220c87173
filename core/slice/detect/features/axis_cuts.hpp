#pragma once

#include <vector>

#include "core/slice/detect/features/features.hpp"

namespace flipsheet::slice {

// Equal cells along one axis.
struct AxisCuts {
    int offset = 0, cell = 0, gap = 0, count = 1;
    Features features{};
    double surprisal = 0;      // how unlikely cuts this clean are by chance
    bool spaced = false;       // a small, even gap or margin makes the cells fill the image
    std::vector<int> slips{};  // if the pitch slips part-way, how far off its place each cell lies

    int pitch() const { return cell + gap; }
};

}  // namespace flipsheet::slice
