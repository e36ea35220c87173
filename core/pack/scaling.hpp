#pragma once

#include "core/base/result.hpp"
#include "core/model/clip.hpp"
#include "core/model/export_target.hpp"

namespace flipsheet::pack {

inline constexpr double kLeastSmoothScale = 0.01;

Status checkScale(const PackSettings& settings);

// Smooth neighbours each get a pixel of their own colour between them.
inline int paddingFor(const ExportTarget& target) {
    return target.packing.padding.value_or(paddingOf(target) * (target.packing.smooth ? 2 : 1));
}

// With its offset, motion, boxes and points scaled about the character's position. Whole pixels are rounded
// alike to the left and right, so a mirror stays one.
Frame scaledFrame(Frame frame, double scale);

}  // namespace flipsheet::pack
