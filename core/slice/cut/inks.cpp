#include "core/slice/cut/inks.hpp"

#include <algorithm>

#include "core/image/palette.hpp"
#include "core/slice/near_colors.hpp"
#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kSameInk = 24;

bool liesBetween(Rgba color, Rgba from, Rgba to) {
    const int r = to.r - from.r, g = to.g - from.g, b = to.b - from.b;
    const int length = std::max(r * r + g * g + b * b, 1);
    const int along =
        std::clamp((color.r - from.r) * r + (color.g - from.g) * g + (color.b - from.b) * b, 0, length);
    const auto mix = [&](int start, int step) {
        return static_cast<std::uint8_t>(start + step * along / length);
    };
    return colorDistance(color, {mix(from.r, r), mix(from.g, g), mix(from.b, b)}) <= kSameInk;
}

int countNear(const std::vector<Rgba>& samples, Rgba color, int tolerance) {
    return countColors(samples, [&](simd::Pixels others) { return areNear(others, color, tolerance); });
}

// The first of them, if several are as far.
Rgba farthestFrom(const std::vector<Rgba>& samples, Rgba color) {
    std::int64_t best = 0, fromEnd = std::ssize(samples);
    for (const Rgba other : samples)
        best = std::max(best, std::int64_t{colorDistance(other, color)} << 32 | fromEnd--);
    return samples[samples.size() - (best & 0xFFFF'FFFF)];
}

}  // namespace

std::vector<Rgba> sampleColors(const ArtMask& art, const Rect& box, int across) {
    const int stepX = box.w / across + 1, stepY = box.h / across + 1;
    art.prefetchRows(box, stepY);
    std::vector<Rgba> samples(static_cast<std::size_t>(across) * across);
    std::size_t count = 0;
    // Each row starts elsewhere, or upright strokes could all be missed.
    for (int y = box.y, row = 0; y < box.bottom(); y += stepY, ++row) {
        for (int x = box.x + row % stepX; x < box.right(); x += stepX) {
            const Rgba color = art.colorAt(x, y);
            samples[count] = color;
            count += color.a / 128;
        }
    }
    samples.resize(count);
    return samples;
}

void ColorShares::add(const std::vector<Rgba>& samples, double weight) {
    for (const Rgba color : samples)
        weights_[coarseColor(color)] += weight / static_cast<double>(samples.size());
    if (!samples.empty()) total_ += weight;
}

void ColorShares::add(const ColorShares& other, double weight) {
    if (other.total_ == 0) return;
    for (std::size_t i = 0; i < weights_.size(); ++i)
        weights_[i] += weight * other.weights_[i] / other.total_;
    total_ += weight;
}

double ColorShares::likeness(const ColorShares& other) const {
    if (total_ == 0 || other.total_ == 0) return 0;
    double common = 0;
    for (std::size_t i = 0; i < weights_.size(); ++i)
        common += std::min(weights_[i] / total_, other.weights_[i] / other.total_);
    return common;
}

Rgba usualColor(const std::vector<Rgba>& samples) {
    Rgba best;
    int most = 0;
    for (std::size_t i = 0; i < samples.size(); i += samples.size() / 12 + 1) {
        const int near = countNear(samples, samples[i], 8);
        if (near > most) best = samples[i];
        most = std::max(most, near);
    }
    return best;
}

int countShades(const std::vector<Rgba>& samples) {
    std::vector<std::uint32_t> colors;
    colors.reserve(samples.size());
    for (const Rgba color : samples) colors.push_back(packed({color.r, color.g, color.b}));
    radixSort(colors, [](std::uint32_t color) { return color; });
    int shades = 0;
    for (std::size_t start = 0, end = 0; start < colors.size(); start = end) {
        while (end < colors.size() && colors[end] == colors[start]) ++end;
        shades += end - start >= 3 && 12 * (end - start) >= colors.size() ? 1 : 0;
    }
    return shades;
}

Inks inksOf(const std::vector<Rgba>& samples) {
    if (samples.empty()) return {};
    const auto count = static_cast<double>(samples.size());
    const Rgba usual = usualColor(samples);
    std::vector<Rgba> rest(samples.size());
    std::size_t kept = 0;
    for (const Rgba color : samples) {
        rest[kept] = color;
        kept += colorDistance(color, usual) > 64 ? 1 : 0;
    }
    rest.resize(kept);
    Inks inks{.first = usual, .second = rest.empty() ? usual : usualColor(rest)};
    inks.flat = countNear(samples, usual, kSameInk) / count;
    const auto isOfEither = [&](simd::Pixels colors) {
        return areNear(colors, usual, kSameInk) | areNear(colors, inks.second, kSameInk);
    };
    inks.paired = countColors(samples, isOfEither) / count;
    const Rgba from = farthestFrom(samples, usual), to = farthestFrom(samples, from);
    int blended = 0;
    for (const Rgba color : samples) blended += liesBetween(color, from, to) ? 1 : 0;
    inks.blended = blended / count;
    return inks;
}

}  // namespace flipsheet::slice
