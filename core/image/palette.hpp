#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/image/color.hpp"

namespace flipsheet::inline image {

inline std::uint32_t packed(Rgba color) {
    return std::bit_cast<std::uint32_t>(color);
}

// Up to 256 colours, numbered as they are first met.
class Palette {
public:
    static constexpr int kCapacity = 256;

    const std::vector<Rgba>& colors() const { return colors_; }

    // Adds the colour if it is new. Gives -1 if there is no room for it.
    int indexOf(Rgba color);

    // Writes an index for each pixel. Gives false once a colour finds no room.
    bool index(std::span<const Rgba> pixels, std::uint8_t* indices);

private:
    static constexpr int kSlotBits = 11;

    static std::size_t firstSlotOf(Rgba color) { return (packed(color) * 0x9E3779B1U) >> (32 - kSlotBits); }

    std::vector<Rgba> colors_;
    std::array<std::uint16_t, 1U << kSlotBits> slots_{};  // an index plus one, or 0 if free
};

}  // namespace flipsheet::inline image
