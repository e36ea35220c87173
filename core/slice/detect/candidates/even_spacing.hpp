#pragma once

#include <vector>

#include "core/slice/detect/features/axis_features.hpp"

namespace flipsheet::slice {

struct GridCuts {
    AxisCuts x{}, y{};
};

// An exporter pads both axes alike. Either axis alone may say little of it, but cells that fill the image
// both ways with one margin and one gap are seldom chance. These are the likeliest few such grids.
std::vector<GridCuts> evenlySpacedGrids(const AxisFeatures& across, const AxisFeatures& down);

}  // namespace flipsheet::slice
