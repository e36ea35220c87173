#pragma once

#include <array>
#include <string_view>

namespace flipsheet::edit {

enum class Easing { Even, In, Out, InOut, SlowMiddle };

inline constexpr std::array<std::string_view, 5> kEasingNames{"Even", "Ease in", "Ease out",
                                                              "Ease in and out", "Slow middle"};

// How far along a motion is at a share of its time. Both run from 0 to 1.
double ease(Easing easing, double time);

// The share of the time at which ease() gets that far.
double timeToReach(Easing easing, double progress);

}  // namespace flipsheet::edit
