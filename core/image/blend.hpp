#pragma once

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Numbered as in Aseprite's files.
enum class BlendMode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    Dodge,
    Burn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide,
};

struct Blend {
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
};

// The product of two fractions of 255, rounded.
constexpr int multiply255(int x, int y) {
    const int product = x * y + 128;
    return (product + (product >> 8)) >> 8;
}

// Rounds as Aseprite does, so that a file looks here as it does there.
Rgba blendPixel(Rgba backdrop, Rgba source, Blend blend);

// Lays pixels over as many others, in the normal mode and fully opaque.
void blendRow(Rgba* target, const Rgba* source, int count);

// The source must lie within the target.
void blendImage(Image& target, const Image& source, Point at, Blend blend = {});

}  // namespace flipsheet::inline image
