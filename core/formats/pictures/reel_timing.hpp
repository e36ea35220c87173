#pragma once

#include "core/image/encoders/encoders.hpp"
#include "core/model/clip.hpp"

namespace flipsheet::formats {

// The shots and plays of a clip that has frames, with order, speed and passes baked in. A shot's picture
// is the index of its frame. What the format cannot keep is added to `warnings`.
Result<Reel> timedReel(const Clip& clip, const ReelLimits& limits, std::vector<std::string>& warnings);

}  // namespace flipsheet::formats
