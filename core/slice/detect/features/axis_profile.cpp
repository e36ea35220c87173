#include "core/slice/detect/features/axis_profile.hpp"

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "core/slice/cut/edge_lines.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kMostLines = 96;
constexpr int kMostEdges = 3000;

using PixelLine = std::vector<Rgba>;

// Lines along the axis that cross art. Their spacing is uneven, so that it cannot keep step with a grid.
std::vector<PixelLine> sampleLines(const SheetView& view, Axis axis, const std::vector<int>& across) {
    std::vector<int> places;
    for (int i = 0; i < std::ssize(across); ++i)
        if (across[i] > 0) places.push_back(i);
    const Rect& region = view.region;
    const int length = axis == Axis::X ? region.w : region.h;
    const int count = std::min(static_cast<int>(places.size()), length > 1024 ? kMostLines / 2 : kMostLines);
    const double spacing = static_cast<double>(places.size()) / count;
    std::vector<int> chosen(count);
    for (int i = 0; i < count; ++i)
        chosen[i] = places[static_cast<std::size_t>((i + std::fmod(i * 0.618034, 1)) * spacing)];

    std::vector<PixelLine> lines(count, PixelLine(length));
    for (int at = 0; at < length; ++at)
        for (int i = 0; i < count; ++i)
            lines[i][at] = axis == Axis::X ? view.colorAt(region.x + at, region.y + chosen[i])
                                           : view.colorAt(region.x + chosen[i], region.y + at);
    return lines;
}

// A cut between unlike colours severs less than one through an even area, and so does one through a glow.
void weighCuts(const std::vector<PixelLine>& lines, const std::vector<int>& bridged, AxisProfile& profile) {
    const auto forEachPair = [&](const auto& visit) {
        for (const PixelLine& line : lines)
            for (int at = 1; at < profile.length; ++at)
                if (line[at].a != 0 && line[at - 1].a != 0)
                    visit(at,
                          static_cast<float>(std::max(colorDistance(line[at], line[at - 1]),
                                                      std::abs(line[at].a - line[at - 1].a))),
                          std::min(line[at].a, line[at - 1].a));
    };
    std::vector<float> pairs(profile.length), evenness(profile.length);
    float allPairs = 1, allChange = 0;
    forEachPair([&](int at, float step, int) {
        ++pairs[at];
        ++allPairs;
        allChange += step;
    });
    const float usual = allChange / allPairs + 2;
    forEachPair([&](int at, float step, int alpha) {
        const float solidity = alpha == 255 ? 1 : std::sqrt(static_cast<float>(alpha) / 255);
        evenness[at] += step == 0 ? solidity : solidity / (1 + step * step / (4 * usual * usual));
    });
    profile.cutCost.resize(profile.length);
    for (int at = 0; at < profile.length; ++at) {
        profile.cutCost[at] = static_cast<float>(bridged[at]) * (evenness[at] + 0.2F) / (pairs[at] + 0.2F);
    }
}

// The same number for the same step from one coarse colour to another; 0 where the colour goes on.
std::vector<std::uint32_t> edgeCodes(const PixelLine& line) {
    std::vector<std::uint32_t> codes(line.size());
    std::uint32_t before = 0;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const Rgba c = line[i];
        const std::uint32_t coarse =
            c.a == 0 ? 0U : 0x4000U | (c.r >> 4) << 10 | (c.g >> 4) << 6 | (c.b >> 4) << 2 | c.a >> 6;
        if (coarse != before) codes[i] = before << 16 | coarse;
        before = coarse;
    }
    return codes;
}

int enlargementIn(const std::vector<PixelLine>& lines) {
    constexpr int kLeastRuns = 40, kMostEnlargement = 8;
    int common = 0, runs = 0;
    for (const PixelLine& line : lines) {
        for (int at = 1, last = 0; at < std::ssize(line) && common != 1; ++at) {
            if (line[at] == line[at - 1]) continue;
            if (line[at - 1].a != 0) {
                common = std::gcd(common, at - last);
                ++runs;
            }
            last = at;
        }
    }
    return runs >= kLeastRuns && common <= kMostEnlargement ? common : 1;
}

std::vector<float> autocorrelationOf(const std::vector<PixelLine>& lines, const AxisProfile& profile) {
    std::vector<std::vector<std::pair<std::uint32_t, int>>> edges;
    std::size_t total = 0;
    for (const PixelLine& line : lines) {
        const std::vector<std::uint32_t> codes = edgeCodes(line);
        auto& found = edges.emplace_back();
        for (int at = 0; at < profile.length; ++at)
            if (codes[at] != 0) found.emplace_back(codes[at], at);
        std::ranges::sort(found);
        total += found.size();
    }
    const std::size_t stride = total / kMostEdges + 1;
    std::vector<float> autocorrelation(profile.length + 1), room(profile.length + 2);
    std::size_t turn = 0;
    for (const auto& found : edges) {
        for (std::size_t i = 0; i < found.size(); ++i) {
            if (turn++ % stride != 0) continue;
            const auto [code, at] = found[i];
            ++room[std::max(profile.end - at, 0)];
            for (std::size_t j = i + 1; j < found.size() && found[j].first == code; ++j)
                ++autocorrelation[found[j].second - at];
        }
    }
    // Only edges with art that far beyond them can recur; a few chance matches must not count for much.
    const std::size_t sampled = total / stride;
    const float doubt = 4 + 0.1F * static_cast<float>(sampled);
    for (int distance = profile.length; distance >= 0; --distance) {
        room[distance] += room[distance + 1];
        autocorrelation[distance] /= room[distance] + doubt;
    }
    return autocorrelation;
}

}  // namespace

std::vector<int> bridgesAcross(const SheetView& view, Axis axis) {
    const BitPlane& plane = view.art.visible();
    const Rect& region = view.region;
    BitPlane both(region.size());
    for (int y = 0; y < region.h; ++y) {
        std::uint64_t carry = 0;
        for (int x = 0; x < region.w; x += 64) {
            const auto bitsAt = [&](int row) {
                return row >= 0 && row < region.h ? plane.span(region.x + x, region.right(), region.y + row)
                                                  : 0;
            };
            const std::uint64_t bits = bitsAt(y), above = bitsAt(y - 1);
            // Dithered art hangs together only by its corners.
            const std::uint64_t beside = above & bitsAt(y + 1),
                                near = axis == Axis::X ? bits | beside : above;
            both.row(y)[x / 64] =
                bits & (axis == Axis::X ? near << 1 | carry : near | ((near << 1 | carry) & near >> 1));
            carry = near >> 63;
        }
    }
    return axis == Axis::X ? both.columnCounts(rectOf(region.size())) : both.rowCounts(rectOf(region.size()));
}

AxisProfile profileOf(const SheetView& view, Axis axis) {
    const Rect& region = view.region;
    std::vector<int> along = view.art.visible().columnCounts(region),
                     across = view.art.visible().rowCounts(region);
    if (axis == Axis::Y) std::swap(along, across);
    AxisProfile profile{.length = static_cast<int>(along.size()), .mass = std::move(along)};
    profile.openStart = (axis == Axis::X ? region.x : region.y) > kThickestEdgeLine;
    profile.openEnd = (axis == Axis::X ? view.source.width() - region.right()
                                       : view.source.height() - region.bottom()) > kThickestEdgeLine;
    profile.end = profile.length;
    while (profile.mass[profile.first] == 0) ++profile.first;
    while (profile.mass[profile.end - 1] == 0) --profile.end;

    const std::vector<PixelLine> lines = sampleLines(view, axis, across);
    weighCuts(lines, bridgesAcross(view, axis), profile);
    profile.enlargement = enlargementIn(lines);
    profile.autocorrelation = autocorrelationOf(lines, profile);
    return profile;
}

}  // namespace flipsheet::slice
