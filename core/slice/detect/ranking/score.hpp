#pragma once

#include "core/slice/detect/features/features.hpp"

namespace flipsheet::slice {

// In log odds: an explanation that scores 1 more is e times as likely.
double scoreOf(const Features& features);

}  // namespace flipsheet::slice
