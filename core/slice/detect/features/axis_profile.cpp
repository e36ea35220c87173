#include "core/slice/detect/features/axis_profile.hpp"

#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/base/yield.hpp"
#include "core/slice/cut/edge_lines.hpp"
#include "core/slice/near_colors.hpp"
#include "core/slice/radix_sort.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kMostLines = 96;
constexpr int kMostEdges = 3000;

using PixelLine = std::vector<Rgba>;  // with clear pixels after its end, which fill the last vector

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

    std::vector<PixelLine> lines(count, PixelLine(length + simd::kPixels));
    const ArtMask& art = view.art;
    if (axis == Axis::X) {
        for (int i = 0; i < count; ++i) {
            mayYield();
            for (int at = 0; at < length; ++at)
                lines[i][at] = art.colorAt(region.x + at, region.y + chosen[i]);
        }
    } else {
        for (int at = 0; at < length; ++at) {
            mayYield();
            for (int i = 0; i < count; ++i) lines[i][at] = art.colorAt(region.x + chosen[i], region.y + at);
        }
    }
    return lines;
}

// A cut between unlike colours severs less than one through an even area, and so does one through a glow.
void weighCuts(const std::vector<PixelLine>& lines, const std::vector<int>& bridged, AxisProfile& profile) {
    using Floats = float __attribute__((vector_size(16)));
    const auto floats = [](Levels levels) { return __builtin_convertvector(levels, Floats); };
    // Four places at a time. Where there is no art on both sides, the alpha and the step are 0.
    const auto forEachPair = [&](const auto& visit) {
        for (const PixelLine& line : lines) {
            for (int at = 1; at < profile.length; at += simd::kPixels) {
                const auto here = simd::load<simd::Pixels>(&line[at]),
                           before = simd::load<simd::Pixels>(&line[at - 1]);
                const auto alpha = std::bit_cast<Levels>(
                    simd::alphas(simd::asPixels(simd::min(simd::asBytes(here), simd::asBytes(before)))));
                if (!simd::isZero(alpha))
                    visit(at, floats(channelDistances(here, before) & (alpha > 0)), alpha);
            }
        }
    };
    const auto add = [](float* sums, Floats more) { simd::store(sums, simd::load<Floats>(sums) + more); };
    std::vector<float> pairs(profile.length + simd::kPixels), evenness(pairs.size());
    float allChange = 0;
    forEachPair([&](int at, Floats step, Levels alpha) {
        add(&pairs[at], floats((alpha > 0) & 1));
        allChange = allChange + step[0] + step[1] + step[2] + step[3];
    });
    const float usual = allChange / std::accumulate(pairs.begin(), pairs.end(), 1.0F) + 2;
    std::array<float, 256> solidities{};
    for (int alpha = 0; alpha < 256; ++alpha) solidities[alpha] = std::sqrt(static_cast<float>(alpha) / 255);
    forEachPair([&](int at, Floats step, Levels alpha) {
        const Floats solidity{solidities[alpha[0]], solidities[alpha[1]], solidities[alpha[2]],
                              solidities[alpha[3]]};
        add(&evenness[at], solidity / (1 + step * step / (4 * usual * usual)));
    });
    profile.cutCost.resize(profile.length);
    for (int at = 0; at < profile.length; ++at) {
        profile.cutCost[at] = static_cast<float>(bridged[at]) * (evenness[at] + 0.2F) / (pairs[at] + 0.2F);
    }
}

struct ColorEdge {
    std::uint32_t code = 0;  // the same for the same step from one coarse colour to another
    int at = 0;
};

// By code, and then by place.
std::vector<ColorEdge> edgesIn(const PixelLine& line, int length) {
    mayYield();
    std::vector<std::uint32_t> coarse(length + 1);
    for (int at = 0; at < length; ++at) {
        const std::uint32_t c = packed(line[at]);
        const std::uint32_t bits =
            0x4000U | (c & 0xF0) << 6 | (c & 0xF000) >> 6 | (c & 0xF0'0000) >> 18 | c >> 30;
        coarse[at + 1] = c >> 24 == 0 ? 0 : bits;
    }
    std::vector<ColorEdge> edges(length);
    std::size_t count = 0;
    for (int at = 0; at < length; ++at) {
        edges[count] = {coarse[at] << 16 | coarse[at + 1], at};
        count += coarse[at] != coarse[at + 1] ? 1 : 0;
    }
    edges.resize(count);
    radixSort(edges, [](const ColorEdge& edge) { return edge.code; });
    return edges;
}

int enlargementIn(const std::vector<PixelLine>& lines, int length) {
    constexpr int kLeastRuns = 40, kMostEnlargement = 8;
    int common = 0, runs = 0;
    for (const PixelLine& line : lines) {
        for (int at = 1, last = 0; at < length && common != 1; ++at) {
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
    std::vector<std::vector<ColorEdge>> edges;
    std::size_t total = 0;
    for (const PixelLine& line : lines) total += edges.emplace_back(edgesIn(line, profile.length)).size();
    const std::size_t stride = total / kMostEdges + 1;
    std::vector<float> autocorrelation(profile.length + 1), room(profile.length + 2);
    for (std::size_t i = 0; const auto& found : edges) {
        for (; i < found.size(); i += stride) {
            const auto [code, at] = found[i];
            ++room[std::max(profile.end - at, 0)];
            for (std::size_t j = i + 1; j < found.size() && found[j].code == code; ++j)
                ++autocorrelation[found[j].at - at];
        }
        i -= found.size();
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
    std::vector<std::uint64_t> rows(region.h + 2), carries(region.h);
    for (int x = 0; x < region.w; x += 64) {
        mayYield();
        for (int y = 0; y < region.h; ++y)
            rows[y + 1] = plane.span(region.x + x, region.right(), region.y + y);
        for (int y = 0; y < region.h; ++y) {
            const std::uint64_t above = rows[y], bits = rows[y + 1];
            // Dithered art hangs together only by its corners.
            const std::uint64_t near = axis == Axis::X ? bits | (above & rows[y + 2]) : above;
            const std::uint64_t shifted = near << 1 | std::exchange(carries[y], near >> 63);
            both.wordAt(x, y) = bits & (axis == Axis::X ? shifted : near | (shifted & near >> 1));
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
    profile.enlargement = enlargementIn(lines, profile.length);
    profile.autocorrelation = autocorrelationOf(lines, profile);
    return profile;
}

}  // namespace flipsheet::slice
