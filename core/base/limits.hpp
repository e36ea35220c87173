#pragma once

#include <flipsheet/time.hpp>

#include <cstddef>
#include <string>

#include "core/base/result.hpp"

namespace flipsheet::inline base {

inline constexpr int kMaxImageSide = 16'384;
inline constexpr int kMaxFrames = 100'000;  // in a project; also the most sprites, and the most clips
inline constexpr std::size_t kMaxDefinitionBytes = std::size_t{256} << 20;
inline constexpr int kMaxNesting = 64;
inline constexpr Ticks kMaxDuration = std::chrono::hours{1};
inline constexpr double kMinSpeed = 0.001;
inline constexpr double kMaxSpeed = 1000;
inline constexpr int kMaxPasses = 1'000'000'000;
inline constexpr int kMaxCoordinate = 1'000'000;  // either way, for origins, offsets, boxes and points
inline constexpr int kMaxGameRate = 1000;

// tooMany("frames"), for whatever kMaxFrames bounds.
inline Error tooMany(const std::string& things) {
    static_assert(kMaxFrames == 100'000);
    return {"past the limit of 100,000 " + things};
}

inline Error notEnoughMemory() {
    return {"there is not enough memory"};
}

}  // namespace flipsheet::inline base
