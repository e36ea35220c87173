#pragma once

#include "core/image/encoders.hpp"
#include "core/model/clip.hpp"

namespace flipsheet::formats {

// The frames and plays of a clip that has frames, with order, speed and passes baked in. A frame's picture
// is the index of its frame. What the format cannot keep is added to `warnings`.
Result<OutputAnimation> timedAnimation(const Clip& clip, const AnimationLimits& limits,
                                       std::vector<std::string>& warnings);

// The same for steps that follow one another from time 0, and loop endlessly.
Result<OutputAnimation> timedAnimation(const std::vector<Step>& steps, const AnimationLimits& limits,
                                       std::vector<std::string>& warnings);

}  // namespace flipsheet::formats
