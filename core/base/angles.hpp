#pragma once

#include <cmath>
#include <numbers>

#include "core/base/geometry.hpp"

// Angles are degrees, clockwise on screen, where y runs down.
namespace flipsheet::inline base {

inline constexpr double kMaxAngle = 360;  // either way

inline double toRadians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

inline Vec2 rotated(Vec2 vector, double degrees) {
    const double cosine = std::cos(toRadians(degrees)), sine = std::sin(toRadians(degrees));
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

// The shortest turn from one direction to another.
inline double angleBetween(Vec2 from, Vec2 to) {
    return std::atan2(from.x * to.y - from.y * to.x, from.x * to.x + from.y * to.y) * 180 / std::numbers::pi;
}

// The same turn as a mirror shows it, whether that stands upright or lies flat.
inline double mirroredAngle(double degrees) {
    return 0 - degrees;  // never a negative zero
}

}  // namespace flipsheet::inline base
