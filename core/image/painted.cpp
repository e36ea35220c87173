#include "core/image/painted.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstdlib>
#include <unordered_set>

#include "core/base/yield.hpp"

namespace flipsheet::inline image {
namespace {

constexpr int kSampledRows = 128;
constexpr std::size_t kFewColors = 64, kManyColors = 2000, kManyAlphas = 12;
constexpr double kSoftOutline = 0.6, kGradualEdges = 0.8, kEdgesInFlatArt = 0.4;

double shareOf(std::int64_t part, std::int64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

Rgba withoutHiddenColor(Rgba pixel) {
    return pixel.a == 0 ? Rgba{} : pixel;
}

bool contrasts(Rgba a, Rgba b) {
    const auto apart = [&](int one, int other) { return std::abs(one * a.a - other * b.a) >= 48 * 255; };
    return apart(255, 255) || apart(a.r, b.r) || apart(a.g, b.g) || apart(a.b, b.b);
}

}  // namespace

// Brushed art has gradual edges, and vector art has few. Pixel art is full of hard ones, even where it has
// a soft shadow or a glow.
bool looksPainted(const Image& image) {
    std::unordered_set<std::uint32_t> colors;
    std::bitset<256> alphas;
    std::int64_t visible = 0, outline = 0, softOutline = 0, edges = 0, gradualEdges = 0;
    for (int y = 0; y < image.height(); y += std::max(image.height() / kSampledRows, 1)) {
        mayYield();
        const Rgba* row = image.row(y);
        for (int x = 1; x + 1 < image.width(); ++x) {
            const Rgba before = withoutHiddenColor(row[x - 1]), pixel = withoutHiddenColor(row[x]),
                       after = withoutHiddenColor(row[x + 1]);
            if (pixel.a != 0) ++visible;
            if (before == pixel && pixel == after) continue;
            if (colors.size() <= kManyColors) colors.insert(std::bit_cast<std::uint32_t>(pixel));
            alphas.set(pixel.a);
            if (pixel.a != 0 && (before.a == 0 || after.a == 0)) {
                ++outline;
                if (pixel.a < 250) ++softOutline;
            }
            if (contrasts(before, after)) {
                ++edges;
                if (pixel != before && pixel != after) ++gradualEdges;
            }
        }
    }
    const double softness = shareOf(softOutline, outline);
    const bool hasSoftOutline =
        colors.size() > kFewColors && alphas.count() >= kManyAlphas && softness >= kSoftOutline;
    if (shareOf(gradualEdges, edges) >= kGradualEdges) return hasSoftOutline || colors.size() > kManyColors;
    return hasSoftOutline && shareOf(edges, visible) < kEdgesInFlatArt * softness;
}

}  // namespace flipsheet::inline image
