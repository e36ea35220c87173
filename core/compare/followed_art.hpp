#pragma once

#include "core/compare/conflict_record.hpp"

namespace flipsheet::compare {

// Following new art changes origins, boxes and durations that nobody has tuned. Where one side has followed,
// this does the same to the base and the other side, so that only the tuning is left to merge.
void shareFollowedArt(Trees& trees, ConflictRecorder& conflicts);

}  // namespace flipsheet::compare
