#pragma once

#include <vector>

#include "core/slice/detect/features/axis_features.hpp"

namespace flipsheet::slice {

// The `most` likeliest ways to cut along the axis, those with the `wanted` pitches, and no cut at all.
std::vector<AxisCuts> likelyCuts(const AxisFeatures& features, int most, const std::vector<int>& wanted);

}  // namespace flipsheet::slice
