#include "core/follow/fingerprint.hpp"

#include <bit>
#include <cstdlib>

#include "core/base/yield.hpp"

namespace flipsheet::follow {
namespace {

// A likeness holds the cover of 4 × 4 parts of the art, then the brightness of its quarters and of its
// middle, then its mean colour.
constexpr int kParts = 4;
constexpr int kBrightnessAt = kParts * kParts;
constexpr int kMiddleAt = kBrightnessAt + 4;
constexpr int kColorAt = kMiddleAt + 1;
constexpr int kLikenessEnd = kColorAt + 3;

std::uint64_t hashOfPart(const Image& image, const Rect& part) {
    const auto valueOf = [](Rgba pixel) -> std::uint64_t {
        return pixel.a == 0 ? 0 : std::bit_cast<std::uint32_t>(pixel);
    };
    std::uint64_t hash = hashCombine(hashCombine(1, part.w), part.h);
    for (int y = part.y; y < part.bottom(); ++y) {
        mayYield();
        const Rgba* row = image.row(y) + part.x;
        for (int x = 0; x + 1 < part.w; x += 2)
            hash = hashCombine(hash, valueOf(row[x]) << 32 | valueOf(row[x + 1]));
        if (part.w % 2 != 0) hash = hashCombine(hash, valueOf(row[part.w - 1]));
    }
    return hash == 0 ? 1 : hash;
}

// Colours summed by their alpha.
struct ColorSum {
    std::int64_t r = 0, g = 0, b = 0, a = 0;

    void add(const ColorSum& more) { *this = {r + more.r, g + more.g, b + more.b, a + more.a}; }
    std::uint8_t mean(std::int64_t sum) const { return static_cast<std::uint8_t>(a == 0 ? 0 : sum / a); }
    std::uint8_t brightness() const { return mean((2 * r + 5 * g + b) / 8); }
};

ColorSum colorSumIn(const Image& image, const Rect& part) {
    ColorSum colors;
    for (int y = part.y; y < part.bottom(); ++y) {
        mayYield();
        for (int x = part.x; x < part.right(); ++x) {
            const Rgba pixel = image.at(x, y);
            const std::int64_t alpha = pixel.a;
            colors.add({pixel.r * alpha, pixel.g * alpha, pixel.b * alpha, alpha});
        }
    }
    return colors;
}

// Parts of a picture under four pixels wide share their pixels.
Rect partOfArt(const Rect& art, int column, int row) {
    const int left = column * art.w / kParts, top = row * art.h / kParts;
    return rectFromEdges(left, top, std::max(left + 1, (column + 1) * art.w / kParts),
                         std::max(top + 1, (row + 1) * art.h / kParts))
        .moved(art.corner());
}

double meanDifference(const Fingerprint& a, const Fingerprint& b, int begin, int end) {
    int sum = 0;
    for (int i = begin; i < end; ++i) sum += std::abs(a.likeness[i] - b.likeness[i]);
    return sum / (255.0 * (end - begin));
}

}  // namespace

std::uint64_t hashCombine(std::uint64_t hash, std::uint64_t value) {
    return (std::rotl(hash, 27) ^ value) * 0x9e37'79b9'7f4a'7c15U;
}

std::uint64_t contentHashOf(const Image& keyed) {
    return hashOfPart(keyed, keyed.bounds());
}

Fingerprint fingerprintOf(const Image& keyed, const Rect& rect) {
    const Rect art = artBounds(keyed, intersect(rect, keyed.bounds()));
    if (art.empty()) return {.hash = hashOfPart(keyed, {})};
    return {hashOfPart(keyed, art), likenessOf(keyed, art), art.moved(Point{} - rect.corner())};
}

Likeness likenessOf(const Image& keyed, const Rect& art) {
    Likeness likeness{};
    std::array<ColorSum, 4> quarters;
    ColorSum middle, whole;
    for (int row = 0; row < kParts; ++row) {
        for (int column = 0; column < kParts; ++column) {
            const Rect part = partOfArt(art, column, row);
            const ColorSum colors = colorSumIn(keyed, part);
            likeness[row * kParts + column] = static_cast<std::uint8_t>(colors.a / part.area());
            quarters[row / 2 * 2 + column / 2].add(colors);
            if (row % 3 != 0 && column % 3 != 0) middle.add(colors);
            whole.add(colors);
        }
    }
    for (int i = 0; i < 4; ++i) likeness[kBrightnessAt + i] = quarters[i].brightness();
    likeness[kMiddleAt] = middle.brightness();
    likeness[kColorAt] = whole.mean(whole.r);
    likeness[kColorAt + 1] = whole.mean(whole.g);
    likeness[kColorAt + 2] = whole.mean(whole.b);
    return likeness;
}

double dissimilarity(const Fingerprint& a, const Fingerprint& b) {
    if (a.art.empty() || b.art.empty()) return a.art.empty() == b.art.empty() ? 0 : 1;
    return 0.7 * shapeDifference(a, b) + 0.3 * colorDifference(a, b) + 0.5 * sizeDifference(a, b);
}

double sizeDifference(const Fingerprint& a, const Fingerprint& b) {
    return static_cast<double>(std::abs(a.art.w - b.art.w) + std::abs(a.art.h - b.art.h)) /
           std::max(a.art.w + b.art.w + a.art.h + b.art.h, 1);
}

double shapeDifference(const Fingerprint& a, const Fingerprint& b) {
    return meanDifference(a, b, 0, kBrightnessAt);
}

double colorDifference(const Fingerprint& a, const Fingerprint& b) {
    return meanDifference(a, b, kBrightnessAt, kLikenessEnd);
}

bool sameSilhouette(const Fingerprint& a, const Fingerprint& b) {
    return a.art.size() == b.art.size() && meanDifference(a, b, 0, kBrightnessAt) == 0;
}

bool hasSilhouette(const Fingerprint& print) {
    return meanDifference(print, {}, 0, kBrightnessAt) < 0.98;
}

double massOf(const Fingerprint& print) {
    return meanDifference(print, {}, 0, kBrightnessAt) * static_cast<double>(print.art.area());
}

}  // namespace flipsheet::follow
