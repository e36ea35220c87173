#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>

namespace flipsheet {

// 1/705,600,000 s: a millisecond and a frame at 12, 24, 30 or 60 fps are all whole numbers of it.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 705'600'000>>;

inline constexpr std::int64_t kTicksPerSecond = Ticks::period::den;
inline constexpr std::int64_t kTicksPerMillisecond = kTicksPerSecond / 1000;

// About a century. Two of them still add up without overflow.
inline constexpr Ticks kForever{INT64_MAX / 4};

// Rounds to whole ticks within ±kForever. NaN counts as no time.
inline Ticks roundToTicks(double ticks) {
    if (std::isnan(ticks)) return Ticks{0};
    if (std::abs(ticks) >= static_cast<double>(kForever.count())) return ticks < 0 ? -kForever : kForever;
    return Ticks{std::llround(ticks)};
}

inline Ticks fromSeconds(double seconds) {
    return roundToTicks(seconds * kTicksPerSecond);
}

inline Ticks fromMillis(double millis) {
    return roundToTicks(millis * kTicksPerMillisecond);
}

constexpr double toSeconds(Ticks time) {
    return static_cast<double>(time.count()) / kTicksPerSecond;
}

constexpr double toMillis(Ticks time) {
    return static_cast<double>(time.count()) / kTicksPerMillisecond;
}

}  // namespace flipsheet
