#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

// Vectors of 16 bytes, which the compiler makes into SSE2, NEON or WebAssembly's SIMD, with the same results.
// A comparison gives all ones in each lane where it holds.
namespace flipsheet::inline image::simd {

static_assert(std::endian::native == std::endian::little);

using Bytes = std::uint8_t __attribute__((vector_size(16)));
using Pixels = std::uint32_t __attribute__((vector_size(16)));  // alpha is the highest byte of each

inline constexpr int kPixels = 4;

template <class Vector>
Vector load(const void* from) {
    Vector vector;
    std::memcpy(&vector, from, sizeof vector);
    return vector;
}

void store(void* to, auto vector) {
    std::memcpy(to, &vector, sizeof vector);
}

Bytes asBytes(auto vector) {
    return std::bit_cast<Bytes>(vector);
}

Pixels asPixels(auto vector) {
    return std::bit_cast<Pixels>(vector);
}

bool isZero(auto vector) {
    using Halves = std::uint64_t __attribute__((vector_size(16)));
    const auto halves = std::bit_cast<Halves>(vector);
    return (halves[0] | halves[1]) == 0;
}

inline Bytes min(Bytes a, Bytes b) {
    return a < b ? a : b;
}

inline Bytes max(Bytes a, Bytes b) {
    return a > b ? a : b;
}

inline Bytes distance(Bytes a, Bytes b) {
    return max(a, b) - min(a, b);
}

inline Pixels alphas(Pixels pixels) {
    return pixels >> 24;
}

// Wholly transparent pixels lose their colour.
inline Pixels visibleOnly(Pixels pixels) {
    return pixels & ~asPixels(alphas(pixels) == 0);
}

}  // namespace flipsheet::inline image::simd
