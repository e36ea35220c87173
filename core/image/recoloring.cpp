#include "core/image/recoloring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace flipsheet::inline image {
namespace {

Rgba opaqueColor(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb), 255};
}

// So that the shades of one material lie side by side.
std::tuple<int, int, std::uint32_t> placeInPalette(Rgba color) {
    constexpr int kFamilies = 9;
    const Hsv hsv = hsvOf(color);
    const bool isGrey = hsv.saturation * hsv.value < 0.06;
    return {isGrey ? -1 : static_cast<int>(hsv.hue * kFamilies + 0.25) % kFamilies,
            2 * color.r + 5 * color.g + color.b, rgbOf(color)};
}

// None if the two have other outlines.
std::optional<LearnedSwaps> swapsBetween(const Image& art, const Image& recolored) {
    std::unordered_map<std::uint64_t, std::int64_t> pairs;
    std::int64_t covered = 0, apart = 0;
    const std::span<const Rgba> from = art.pixels(), to = recolored.pixels();
    for (std::size_t i = 0; i < from.size(); ++i) {
        if (from[i].a == 0 && to[i].a == 0) continue;
        ++covered;
        ++(from[i].a == 0 || to[i].a == 0 ? apart
                                          : pairs[std::uint64_t{rgbOf(from[i])} << 32 | rgbOf(to[i])]);
    }
    // A colour becomes what most of its pixels have become.
    std::map<std::uint32_t, std::pair<std::int64_t, std::uint32_t>> commonest;
    for (const auto& [pair, count] : pairs) {
        auto& best = commonest[static_cast<std::uint32_t>(pair >> 32)];
        best = std::max(best, std::pair(count, static_cast<std::uint32_t>(pair)));
    }
    LearnedSwaps learned{.misses = covered};
    for (const auto& [color, best] : commonest) {
        learned.misses -= best.first;
        if (color != best.second) learned.swaps.push_back({opaqueColor(color), opaqueColor(best.second)});
    }
    if (covered == 0 || 10 * apart > covered || 4 * learned.misses > covered) return std::nullopt;
    return learned;
}

}  // namespace

Hsv hsvOf(Rgba color) {
    const double r = color.r, g = color.g, b = color.b;
    const double most = std::max({r, g, b}), range = most - std::min({r, g, b});
    if (range == 0) return {0, 0, most / 255};
    const double sixths = most == r ? (g - b) / range : most == g ? 2 + (b - r) / range : 4 + (r - g) / range;
    return {std::fmod(sixths + 6, 6) / 6, range / most, most / 255};
}

Rgba colorOf(const Hsv& hsv) {
    const auto channel = [&](int sixths) {
        const double place = std::fmod(sixths + 6 * hsv.hue, 6);
        const double paleness = 1 - hsv.saturation * std::clamp(std::min(place, 4 - place), 0.0, 1.0);
        return static_cast<std::uint8_t>(std::lround(255 * hsv.value * paleness));
    };
    return {channel(5), channel(3), channel(1), 255};
}

std::vector<Rgba> paletteOf(std::span<const ImageRef> images, std::size_t most) {
    std::unordered_map<std::uint32_t, std::int64_t> counts;
    for (const ImageRef& image : images) {
        // Samples do for a huge image, whose rare colours would not be listed anyway.
        const int stride = 1 + static_cast<int>(image->size().area() >> 22);
        for (int y = 0; y < image->height(); y += stride)
            for (const Rgba pixel : std::span(image->row(y), static_cast<std::size_t>(image->width())))
                if (pixel.a != 0) ++counts[rgbOf(pixel)];
    }
    std::vector<std::pair<std::int64_t, std::uint32_t>> ranked;
    ranked.reserve(counts.size());
    for (const auto& [color, count] : counts) ranked.emplace_back(-count, color);
    std::ranges::sort(ranked);
    std::vector<Rgba> colors(std::min(ranked.size(), most));
    for (std::size_t i = 0; i < colors.size(); ++i) colors[i] = opaqueColor(ranked[i].second);
    std::ranges::sort(colors, {}, placeInPalette);
    return colors;
}

Result<LearnedSwaps> learnSwaps(std::span<const ImageRef> candidates, const Image& recolored) {
    std::optional<LearnedSwaps> best;
    bool hasSize = false;
    for (const ImageRef& art : candidates) {
        if (art->size() != recolored.size()) continue;
        hasSize = true;
        std::optional<LearnedSwaps> learned = swapsBetween(*art, recolored);
        if (learned && (!best || learned->misses < best->misses)) best = std::move(learned);
    }
    if (!hasSize)
        return Error{fmt::format("it is {} × {}, and no sheet of the project has that size",
                                 recolored.width(), recolored.height())};
    if (!best) return Error{"it differs from the project's art by more than its colours"};
    if (best->swaps.empty()) return Error{"it has the colours that the art has already"};
    if (best->swaps.size() > kMaxSwaps)
        return Error{
            fmt::format("it changes {} colours, past the limit of {}", best->swaps.size(), kMaxSwaps)};
    return *std::move(best);
}

}  // namespace flipsheet::inline image
