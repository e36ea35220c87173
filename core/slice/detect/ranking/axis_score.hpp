#pragma once

#include "core/slice/detect/features/axis_cuts.hpp"

namespace flipsheet::slice {

// A rough score of one axis alone, to choose which are worth trying with the other.
double axisScore(const AxisCuts& cuts);

// The same, with how well the cells fill the image.
double fittingAxisScore(const AxisCuts& cuts);

// The same, for those who count in round numbers: sparse art gives little else to go by.
double roundAxisScore(const AxisCuts& cuts);

}  // namespace flipsheet::slice
