#include "core/image/palette.hpp"

namespace flipsheet::inline image {

int Palette::indexOf(Rgba color) {
    std::size_t slot = (packed(color) * 0x9E3779B1U) >> (32 - kSlotBits);
    for (; slots_[slot] != 0; slot = (slot + 1) % slots_.size())
        if (packed(colors_[slots_[slot] - 1]) == packed(color)) return slots_[slot] - 1;
    if (colors_.size() == kCapacity) return -1;
    colors_.push_back(color);
    slots_[slot] = static_cast<std::uint16_t>(colors_.size());
    return slots_[slot] - 1;
}

bool Palette::index(std::span<const Rgba> pixels, std::uint8_t* indices) {
    std::uint32_t previous = 0;
    int found = -1;
    for (const Rgba pixel : pixels) {
        if (found < 0 || packed(pixel) != previous) {
            previous = packed(pixel);
            found = indexOf(pixel);
            if (found < 0) return false;
        }
        *indices++ = static_cast<std::uint8_t>(found);
    }
    return true;
}

}  // namespace flipsheet::inline image
