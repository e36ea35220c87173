#include "core/slice/detect/background.hpp"

#include <array>
#include <cstring>
#include <map>
#include <numeric>

#include "core/base/yield.hpp"
#include "core/image/palette.hpp"
#include "core/slice/cut/edge_lines.hpp"
#include "core/slice/detect/opaque_cells.hpp"
#include "core/slice/near_colors.hpp"
#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kNoise = 14;  // how far a flat area of a JPEG strays

using Samples = std::vector<Rgba>;

Samples sampleAll(const Image& image, const Rect& box) {
    // Odd steps cannot keep in time with a grid.
    const int stepX = box.w / 256 * 2 + 1, stepY = box.h / 256 * 2 + 1;
    Samples samples;
    for (int y = box.y; y < box.bottom(); y += stepY)
        for (int x = box.x + y % stepX; x < box.right(); x += stepX) samples.push_back(image.at(x, y));
    return samples;
}

std::array<Samples, 4> sampleSides(const Image& image, const Rect& box) {
    std::array<Samples, 4> sides;
    for (int x = box.x; x < box.right(); ++x) {
        sides[0].push_back(image.at(x, box.y));
        sides[1].push_back(image.at(x, box.bottom() - 1));
    }
    for (int y = box.y; y < box.bottom(); ++y, mayYield()) {
        sides[2].push_back(image.at(box.x, y));
        sides[3].push_back(image.at(box.right() - 1, y));
    }
    return sides;
}

Samples joined(const std::array<Samples, 4>& sides) {
    Samples border;
    for (const Samples& side : sides) border.insert(border.end(), side.begin(), side.end());
    return border;
}

// The image's sides, or what lies just within them if guide lines run along its edge.
std::array<Samples, 4> sidesWithinGuides(const Image& image, const Samples& all) {
    std::array<Samples, 4> sides = sampleSides(image, image.bounds());
    if (std::min(image.width(), image.height()) < 8) return sides;
    const Rgba paper = commonestColor(all);
    Samples rest = joined(sides);
    const auto length = static_cast<double>(rest.size());
    std::erase_if(rest, [&](Rgba color) { return colorDistance(color, paper) <= kNoise; });
    if (rest.empty()) return sides;
    const Rgba line = commonestColor(rest);
    const double lined = static_cast<double>(std::ranges::count(rest, line)) / length;
    std::array<Samples, 4> inner = sampleSides(image, image.bounds().grown(-1));
    const double papered = shareNear(all, paper, 0);
    const bool guided = lined > 0.2 && shareNear(joined(inner), line, 0) < lined / 2 && papered > 0.15 &&
                        papered > shareNear(all, line, 0) && shareNear(joined(inner), paper, 0) > 0.3;
    return guided ? inner : sides;
}

// Compression leaves many colours a step or two from the background, which drawn art does not.
bool isNoisy(const Samples& samples, Rgba color) {
    std::map<std::uint32_t, int> shades;
    int strays = 0;
    for (const Rgba sample : samples) {
        if (sample == color || colorDistance(sample, color) > 6) continue;
        ++shades[packed(sample)];
        ++strays;
    }
    return shades.size() >= 8 && 100 * strays > std::ssize(samples);
}

// The least tolerance that leaves no dust around the art.
int toleranceFor(const Image& image, Rgba color) {
    const Size size{std::min(image.width(), 768), std::min(image.height(), 768)};
    const Image part =
        image.crop({(image.width() - size.w) / 2, (image.height() - size.h) / 2, size.w, size.h});
    int best = 0;
    double leastDust = 0;
    for (const int tolerance : {16, 24, 32, 40, 48, 64, 80, 96}) {
        const ArtMask art(part, {.colors = {color}, .tolerance = tolerance});
        const auto dust =
            std::ranges::count_if(art.pieces(), [](const Piece& piece) { return piece.mass <= 6; });
        if (best != 0 && static_cast<double>(dust) > 0.7 * leastDust) continue;
        best = tolerance;
        leastDust = static_cast<double>(dust);
        if (dust == 0) break;
    }
    return best;
}

bool hasAlpha(const Samples& samples) {
    return 50 * std::ranges::count_if(samples, [](Rgba sample) { return sample.a < 250; }) >
           std::ssize(samples);
}

Keying surroundingColor(const Image& source, const Samples& all, const std::array<Samples, 4>& sides) {
    const Samples border = joined(sides);
    for (const Rgba color : {commonestColor(border), commonestColor(all)}) {
        if (color.a != 255 ||
            (hasAlpha(all) && (color != Rgba{255, 0, 255, 255} || shareNear(all, color, 0) < 0.4)))
            continue;
        const bool noisy = isNoisy(all, color);
        const int tolerance = noisy ? kNoise : 0;
        const auto reached = std::ranges::count_if(
            sides, [&](const Samples& side) { return shareNear(side, color, tolerance) > 0.05; });
        const double around = shareNear(border, color, tolerance), within = shareNear(all, color, tolerance);
        const bool surrounds = reached == 4 ? around >= (noisy ? 0.6 : 0.3)
                                            : reached == 3 && !noisy && around >= 0.4 && within > 0.5;
        if (surrounds || (isKeyColor(color) && reached >= 2 && within > 0.1))
            return {.colors = {color}, .tolerance = noisy ? toleranceFor(source, color) : 0};
    }
    return {};
}

// The image without thin lines along its edges, in colours that lie mostly there.
Rect withinEdgeLines(const Image& image, const Samples& all) {
    const Rect whole = image.bounds();
    if (std::min(whole.w, whole.h) < 4 * kThickestEdgeLine) return whole;
    const Rect core = whole.grown(-kThickestEdgeLine);
    const auto shareOf = [](const Samples& samples, Rgba color, int tolerance = 0) {
        return color.a == 0 ? 1 - shareNear(samples, color, 255) : shareNear(samples, color, tolerance);
    };
    Samples inside;
    const auto depthAt = [&](Side side) {
        int depth = 0;
        for (; depth < kThickestEdgeLine; ++depth) {
            // Other lines may cross its ends.
            const Rect strip = stripAlong(whole, side, depth, depth + 1);
            const Samples line = sampleAll(image, strip.w > strip.h ? Rect{core.x, strip.y, core.w, 1}
                                                                    : Rect{strip.x, core.y, 1, core.h});
            const Rgba color = line[line.size() / 2];
            if (shareOf(line, color) < 0.95 || shareOf(all, color, kNoise) > 0.5) break;
            if (inside.empty()) inside = sampleAll(image, core);
            if (shareOf(inside, color) > 0.15) break;
        }
        return depth;
    };
    return rectFromEdges(depthAt(Side::Left), depthAt(Side::Top), whole.w - depthAt(Side::Right),
                         whole.h - depthAt(Side::Bottom));
}

// Spare cells say nothing of the background of the frames beside them.
Keying backgroundOfCells(const Image& source, const Rect& extent) {
    Samples all = sampleAll(source, extent);
    std::array<Samples, 4> sides = sampleSides(source, extent);
    const auto isClear = [](Rgba sample) { return sample.a == 0; };
    std::erase_if(all, isClear);
    for (Samples& side : sides) std::erase_if(side, isClear);
    if (all.empty() || std::ranges::any_of(sides, [](const Samples& side) { return side.empty(); }))
        return {};
    const Keying keying = surroundingColor(source, all, sides);
    // An outline is no background, and a plain shape is not blank.
    const double share = keying.colors.empty() ? 0 : shareNear(all, keying.colors[0], keying.tolerance);
    return share > 0.35 && share < 0.995 ? keying : Keying{};
}

}  // namespace

Rgba commonestColor(const std::vector<Rgba>& colors) {
    // Stretches of one colour are far fewer to sort.
    std::vector<std::pair<Rgba, int>> stretches;
    for (const Rgba color : colors) {
        if (stretches.empty() || packed(stretches.back().first) != packed(color))
            stretches.emplace_back(color, 0);
        ++stretches.back().second;
    }
    radixSort(stretches, [](const auto& stretch) { return packed(stretch.first); });
    Rgba best, last;
    int most = 0, count = 0;
    for (const auto& [color, length] : stretches) {
        count = length + (packed(std::exchange(last, color)) == packed(color) ? count : 0);
        if (count > most) best = color;
        most = std::max(most, count);
    }
    return best;
}

double shareNear(const std::vector<Rgba>& colors, Rgba color, int tolerance) {
    const auto near = [&](simd::Pixels others) {
        return areNear(others, color, tolerance) & (simd::alphas(others) != 0);
    };
    return countColors(colors, near) / static_cast<double>(colors.size());
}

bool isKeyColor(Rgba color) {
    return std::ranges::any_of(std::array{Rgba{255, 0, 255}, Rgba{0, 255, 255}, Rgba{0, 255, 0}},
                               [&](Rgba key) { return colorDistance(color, key) <= 8; });
}

std::optional<Size> flatColorCell(const Image& image) {
    constexpr int kLeastCell = 3;
    Size cell = image.size();
    std::map<std::uint32_t, std::int64_t> areas;
    for (int y = 0; y < image.height(); ++y, mayYield()) {
        const Rgba* row = image.row(y);
        if (y > 0 && std::memcmp(row, image.row(y - 1), image.width() * sizeof(Rgba)) == 0) continue;
        cell.h = std::gcd(cell.h, y);
        for (int x = 0; x < image.width(); ++x) {
            if (x > 0 && row[x] == row[x - 1]) continue;
            cell.w = std::gcd(cell.w, x);
            if (row[x].a == 0 || std::min(cell.w, cell.h) < kLeastCell) return std::nullopt;
        }
        for (int x = 0; x < image.width(); ++x) ++areas[packed(row[x])];
    }
    // Enlarged pixel art is made of flat cells too, but most of them are of one colour.
    std::int64_t most = 0, all = 0;
    for (const auto& [color, area] : areas) {
        most = std::max(most, area);
        all += area;
    }
    const bool few = image.size().area() <= 8 * cell.area();
    return few || 3 * most <= all ? std::optional(cell) : std::nullopt;
}

Keying outerBackground(const Image& source) {
    // However much of the border one flat cell holds, it is no background.
    if (source.size().empty() || flatColorCell(source)) return {};
    const Samples all = sampleAll(source, source.bounds());
    if (const Rect inner = withinEdgeLines(source, all); inner != source.bounds()) {
        const Samples within = sampleAll(source, inner);
        Keying keying = surroundingColor(source, within, sampleSides(source, inner));
        if (!keying.colors.empty() && shareNear(within, keying.colors[0], keying.tolerance) > 0.3)
            return keying;
    }
    if (const std::optional<OpaqueCells> cells = hasAlpha(all) ? findOpaqueCells(source) : std::nullopt)
        if (Keying keying = backgroundOfCells(source, cells->extent); !keying.colors.empty()) return keying;
    return surroundingColor(
        source, all, hasAlpha(all) ? sampleSides(source, source.bounds()) : sidesWithinGuides(source, all));
}

}  // namespace flipsheet::slice
