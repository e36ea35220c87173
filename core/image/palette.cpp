#include "core/image/palette.hpp"

#include <algorithm>

#include "core/image/simd.hpp"

namespace flipsheet::inline image {

int Palette::indexOf(Rgba color) {
    std::size_t slot = firstSlotOf(color);
    for (; slots_[slot] != 0; slot = (slot + 1) % slots_.size())
        if (packed(colors_[slots_[slot] - 1]) == packed(color)) return slots_[slot] - 1;
    if (colors_.size() == kCapacity) return -1;
    colors_.push_back(color);
    slots_[slot] = static_cast<std::uint16_t>(colors_.size());
    return slots_[slot] - 1;
}

bool Palette::index(std::span<const Rgba> pixels, std::uint8_t* indices) {
    for (std::size_t at = 0; at < pixels.size();) {
        int found = 0;
        for (const std::size_t end = std::min(at + simd::kPixels, pixels.size()); at < end; ++at) {
            found = slots_[firstSlotOf(pixels[at])] - 1;
            if (found < 0 || packed(colors_[found]) != packed(pixels[at])) found = indexOf(pixels[at]);
            if (found < 0) return false;
            indices[at] = static_cast<std::uint8_t>(found);
        }
        for (const std::uint32_t last = packed(pixels[at - 1]);
             at + simd::kPixels <= pixels.size() &&
             simd::isZero(simd::load<simd::Pixels>(&pixels[at]) ^ last);
             at += simd::kPixels)
            simd::store(indices + at, 0x0101'0101U * static_cast<std::uint32_t>(found));
    }
    return true;
}

}  // namespace flipsheet::inline image
