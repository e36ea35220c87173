#include "core/image/blend.hpp"

#include <array>
#include <cmath>

#include "core/base/yield.hpp"
#include "core/image/simd.hpp"

namespace flipsheet::inline image {
namespace {

Rgba fromInts(int r, int g, int b, int a) {
    return {static_cast<std::uint8_t>(r), static_cast<std::uint8_t>(g), static_cast<std::uint8_t>(b),
            static_cast<std::uint8_t>(a)};
}

int divide255(int x, int y) {
    if (x == 0) return 0;
    return x >= y ? 255 : (255 * x + y / 2) / y;
}

Rgba over(Rgba backdrop, Rgba source, int opacity) {
    const int alpha = multiply255(source.a, opacity);
    if (backdrop.a == 0 || alpha == 255) return fromInts(source.r, source.g, source.b, alpha);
    const int total = alpha + backdrop.a - multiply255(backdrop.a, alpha);
    const auto channel = [&](int b, int s) { return b + (s - b) * alpha / total; };
    return fromInts(channel(backdrop.r, source.r), channel(backdrop.g, source.g),
                    channel(backdrop.b, source.b), total);
}

// Neither may be wholly transparent.
Rgba mix(Rgba from, Rgba to, int share) {
    const auto channel = [&](int p, int q) { return p + multiply255(q - p, share); };
    return fromInts(channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
                    channel(from.a, to.a));
}

int screen(int b, int s) {
    return b + s - multiply255(b, s);
}

int hardLight(int b, int s) {
    return s < 128 ? multiply255(b, 2 * s) : screen(b, 2 * s - 255);
}

int softLight(int backdrop, int source) {
    const double b = backdrop / 255.0;
    const double s = source / 255.0;
    const double lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
    const double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b);
    return static_cast<int>(std::lround(result * 255));
}

int blendChannel(BlendMode mode, int b, int s) {
    switch (mode) {
        case BlendMode::Multiply: return multiply255(b, s);
        case BlendMode::Screen: return screen(b, s);
        case BlendMode::Overlay: return hardLight(s, b);
        case BlendMode::Darken: return std::min(b, s);
        case BlendMode::Lighten: return std::max(b, s);
        case BlendMode::Dodge: return divide255(b, 255 - s);
        case BlendMode::Burn: return 255 - divide255(255 - b, s);
        case BlendMode::HardLight: return hardLight(b, s);
        case BlendMode::SoftLight: return softLight(b, s);
        case BlendMode::Difference: return std::abs(b - s);
        case BlendMode::Exclusion: return b + s - 2 * multiply255(b, s);
        case BlendMode::Addition: return std::min(b + s, 255);
        case BlendMode::Subtract: return std::max(b - s, 0);
        case BlendMode::Divide: return divide255(b, s);
        default: return s;
    }
}

using Tone = std::array<double, 3>;  // red, green and blue from 0 to 1

Tone toneOf(Rgba color) {
    return {color.r / 255.0, color.g / 255.0, color.b / 255.0};
}

double luminosity(const Tone& tone) {
    return 0.3 * tone[0] + 0.59 * tone[1] + 0.11 * tone[2];
}

double saturation(const Tone& tone) {
    return std::ranges::max(tone) - std::ranges::min(tone);
}

Tone withSaturation(Tone tone, double wanted) {
    const double least = std::ranges::min(tone);
    const double range = saturation(tone);
    for (double& channel : tone) channel = range > 0 ? (channel - least) * wanted / range : 0;
    return tone;
}

Tone withLuminosity(Tone tone, double wanted) {
    const double lift = wanted - luminosity(tone);
    for (double& channel : tone) channel += lift;
    const double level = luminosity(tone);
    const auto [least, most] = std::ranges::minmax(tone);
    for (double& channel : tone) {
        if (least < 0 && level > least) channel = level + (channel - level) * level / (level - least);
        if (most > 1 && level < most) channel = level + (channel - level) * (1 - level) / (most - level);
    }
    return tone;
}

Tone blendTone(BlendMode mode, const Tone& b, const Tone& s) {
    if (mode == BlendMode::Hue) return withLuminosity(withSaturation(s, saturation(b)), luminosity(b));
    if (mode == BlendMode::Saturation) return withLuminosity(withSaturation(b, saturation(s)), luminosity(b));
    return mode == BlendMode::Color ? withLuminosity(s, luminosity(b)) : withLuminosity(b, luminosity(s));
}

Rgba recolored(BlendMode mode, Rgba b, Rgba s) {
    if (mode < BlendMode::Hue || mode > BlendMode::Luminosity)
        return fromInts(blendChannel(mode, b.r, s.r), blendChannel(mode, b.g, s.g),
                        blendChannel(mode, b.b, s.b), s.a);
    const Tone tone = blendTone(mode, toneOf(b), toneOf(s));
    const auto level = [&](int channel) {
        return static_cast<int>(255 * std::clamp(tone[channel], 0.0, 1.0));
    };
    return fromInts(level(0), level(1), level(2), s.a);
}

}  // namespace

Rgba blendPixel(Rgba backdrop, Rgba source, Blend blend) {
    const int alpha = multiply255(source.a, blend.opacity);
    if (alpha == 0) return backdrop;
    const Rgba plain = over(backdrop, source, blend.opacity);
    if (blend.mode == BlendMode::Normal || backdrop.a == 0) return plain;
    const Rgba full = over(backdrop, recolored(blend.mode, backdrop, source), blend.opacity);
    return mix(mix(plain, full, backdrop.a), full, multiply255(backdrop.a, alpha));
}

void blendRow(Rgba* target, const Rgba* source, int count) {
    const auto blendEach = [&](int begin, int end) {
        for (int x = begin; x < end; ++x) target[x] = blendPixel(target[x], source[x], {});
    };
    int x = 0;
    for (; x + simd::kPixels <= count; x += simd::kPixels) {
        const auto upper = simd::load<simd::Pixels>(source + x), lower = simd::load<simd::Pixels>(target + x);
        const auto isClear = simd::alphas(upper) == 0;
        if (simd::isZero(~(isClear | (simd::alphas(upper) == 255) | (simd::alphas(lower) == 0))))
            simd::store(target + x, isClear ? lower : upper);
        else
            blendEach(x, x + simd::kPixels);
    }
    blendEach(x, count);
}

void blendImage(Image& target, const Image& source, Point at, Blend blend) {
    for (int y = 0; y < source.height(); ++y, mayYield()) {
        const Rgba* in = source.row(y);
        Rgba* out = target.row(at.y + y) + at.x;
        for (int x = 0; x < source.width(); ++x)
            if (in[x].a != 0) out[x] = blendPixel(out[x], in[x], blend);
    }
}

}  // namespace flipsheet::inline image
