#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

#include "core/image/palette.hpp"
#include "core/image/simd.hpp"

// Comparing colours four at a time.
namespace flipsheet::slice {

// Signed, since only those compare and convert in one step.
using Levels = std::int32_t __attribute__((vector_size(16)));

inline int sumOf(Levels levels) {
    return levels[0] + levels[1] + levels[2] + levels[3];
}

// The largest difference in red, green, blue or alpha.
inline Levels channelDistances(simd::Pixels a, simd::Pixels b) {
    simd::Bytes most = simd::distance(simd::asBytes(a), simd::asBytes(b));
    most = simd::max(most, simd::asBytes(simd::asPixels(most) >> 16));
    most = simd::max(most, simd::asBytes(simd::asPixels(most) >> 8));
    return std::bit_cast<Levels>(most) & 0xFF;
}

// -1 where colorDistance() is within the tolerance, and 0 elsewhere.
inline Levels areNear(simd::Pixels pixels, Rgba color, int tolerance) {
    const auto step = static_cast<std::uint32_t>(std::clamp(tolerance, 0, 255));
    const simd::Pixels most = simd::Pixels{} + (0xFF00'0000U | step * 0x01'0101U);
    const simd::Bytes apart =
        simd::distance(simd::asBytes(pixels), simd::asBytes(simd::Pixels{} + packed(color)));
    return simd::asPixels(simd::max(apart, simd::asBytes(most))) == most;
}

// Counts where the test gives -1.
template <class Test>
int countColors(std::span<const Rgba> colors, const Test& test) {
    Levels found{};
    std::size_t at = 0;
    for (; at + simd::kPixels <= colors.size(); at += simd::kPixels)
        found -= test(simd::load<simd::Pixels>(&colors[at]));
    int total = sumOf(found);
    for (; at < colors.size(); ++at) total -= test(simd::Pixels{packed(colors[at])})[0];
    return total;
}

}  // namespace flipsheet::slice
