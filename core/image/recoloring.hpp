#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/result.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

inline constexpr std::size_t kMaxSwaps = 1024;

// A colour without its alpha.
constexpr std::uint32_t rgbOf(Rgba color) {
    return std::uint32_t{color.r} << 16 | std::uint32_t{color.g} << 8 | color.b;
}

// Each from 0 to 1.
struct Hsv {
    double hue = 0, saturation = 0, value = 0;
};

Hsv hsvOf(Rgba color);
Rgba colorOf(const Hsv& hsv);

// The `most` commonest colours of the art, opaque: greys first, then by hue, each from dark to light.
std::vector<Rgba> paletteOf(std::span<const ImageRef> images, std::size_t most);

struct LearnedSwaps {
    std::vector<ColorSwap> swaps{};
    std::int64_t misses = 0;  // pixels that still differ afterwards
};

// The swaps that turn one of the candidates into `recolored`: the one that it is most like. Fails if it is
// other art.
Result<LearnedSwaps> learnSwaps(std::span<const ImageRef> candidates, const Image& recolored);

}  // namespace flipsheet::inline image
