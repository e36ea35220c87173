#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace flipsheet::inline image {

// In memory order; alpha is not premultiplied.
struct Rgba {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    bool operator==(const Rgba&) const = default;
};

struct ColorSwap {
    Rgba from{}, to{};

    bool operator==(const ColorSwap&) const = default;
};

// RRGGBB, with or without a leading #. The colour is opaque.
std::optional<Rgba> parseColor(std::string_view text);

// "#rrggbb".
std::string formatColor(Rgba color);

}  // namespace flipsheet::inline image
