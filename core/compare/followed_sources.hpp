#pragma once

#include "core/compare/tree.hpp"

namespace flipsheet::compare {

// What the user has set wins over a source. So where `follower` has only taken a new value from a source or
// an animated file, and `tuner` has set that value too, the follower's goes back to the base's.
void yieldToTuning(const Json& base, Json& follower, const Json& tuner);

}  // namespace flipsheet::compare
