#include "core/slice/looks.hpp"

#include <cmath>
#include <span>

#include "core/slice/cut/inks.hpp"
#include "core/slice/near_colors.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kOtherColor = 48;  // a distance at which a pixel is wholly another

// The R2 sequence, which never keeps step with a pattern in the art.
Point spreadPoint(int index, Size size) {
    const auto along = [&](std::uint32_t step, int length) {
        const std::uint32_t fraction = static_cast<std::uint32_t>(index) * step + 0x8000'0000U;
        return static_cast<int>(std::int64_t{fraction} * length >> 32);
    };
    return {along(0xC13F'A9A9U, size.w), along(0x91E1'0DA5U, size.h)};
}

struct Mismatch {
    int missed = 0, distance = 0;
    int headSamples = 0, headDistance = 0;
};

// Lays the samples of one picture on another, at `shift` plus their place, with x times `facing`.
Mismatch layOver(const ArtMask& art, const Look& from, const Look& onto, Point shift, int facing,
                 Mismatch sum) {
    const Rect& box = onto.box;
    const Look::Samples& samples = from.samples;
    Levels missed{}, distances{}, inHead{}, headDistances{};
    for (int i = 0; i < samples.count; i += simd::kPixels) {
        const auto ownX = simd::load<Levels>(&samples.xs[i]), ownY = simd::load<Levels>(&samples.ys[i]);
        const auto own = simd::load<simd::Pixels>(&samples.colors[i]);
        const Levels x = (facing < 0 ? -ownX : ownX) + shift.x, y = ownY + shift.y;
        const Levels inside = (x >= box.x) & (x < box.right()) & (y >= box.y) & (y < box.bottom());
        const Levels safeX = x & inside, safeY = y & inside;
        const auto colorAt = [&](int lane) { return packed(art.colorAt(safeX[lane], safeY[lane])); };
        const simd::Pixels colors =
            simd::Pixels{colorAt(0), colorAt(1), colorAt(2), colorAt(3)} & simd::asPixels(inside);
        const Levels counts = simd::alphas(own) != 0, misses = simd::alphas(colors) == 0;
        const Levels unlike = channelDistances(colors, own);
        const Levels distance = ((misses | (unlike > kOtherColor)) ? kOtherColor : unlike) & counts;
        const Levels isHead = (ownY <= from.centre.y) & counts;
        missed -= misses & counts;
        distances += distance;
        inHead -= isHead;
        headDistances += distance & isHead;
    }
    return {sum.missed + sumOf(missed), sum.distance + sumOf(distances), sum.headSamples + sumOf(inHead),
            sum.headDistance + sumOf(headDistances)};
}

Difference differenceAt(const ArtMask& art, const Look& a, const Look& b, Point shift, int facing = 1) {
    const Mismatch sum =
        layOver(art, b, a, {-facing * shift.x, -shift.y}, facing, layOver(art, a, b, shift, facing, {}));
    const auto count = static_cast<double>(std::max(a.samples.count + b.samples.count, 1));
    return {.pixels = sum.distance / count / kOtherColor,
            .shape = sum.missed / count,
            .heads = 1.0 * sum.headDistance / std::max(sum.headSamples, 1) / kOtherColor};
}

}  // namespace

Look lookOf(const ArtMask& art, const Rect& frame, int mostSamples) {
    Look look{.frame = frame, .box = art.visible().bounds(frame), .centre = frame.corner()};
    if (look.box.empty()) return look;
    const Rect& box = look.box;
    const int tries = static_cast<int>(std::min<std::int64_t>(box.area(), mostSamples));
    Look::Samples& samples = look.samples;
    samples.xs.resize(tries + simd::kPixels);
    samples.ys.resize(samples.xs.size());
    samples.colors.resize(samples.xs.size());
    int count = 0;
    for (int i = 0; i < tries; ++i) {
        const Point at =
            box.corner() + (tries < mostSamples ? Point{i % box.w, i / box.w} : spreadPoint(i, box.size()));
        const Rgba color = art.colorAt(at.x, at.y);
        samples.xs[count] = at.x;
        samples.ys[count] = at.y;
        samples.colors[count] = color;
        count += color.a != 0 ? 1 : 0;
    }
    samples.count = count;
    Point sum;
    for (int i = 0; i < count; ++i) {
        sum = sum + Point{samples.xs[i], samples.ys[i]} - box.corner();
        look.softness += samples.colors[i].a < 240 ? 1 : 0;
        ++look.colors[coarseColor(samples.colors[i])];
    }
    const int hits = std::max(count, 1);
    look.mass = static_cast<double>(box.area()) * hits / tries;
    look.centre = box.corner() + Point{(sum.x + hits / 2) / hits, (sum.y + hits / 2) / hits};
    look.head = art.visible().bounds({box.x, box.y, box.w, (box.h + 3) / 4});
    look.softness /= hits;
    for (float& share : look.colors) share /= static_cast<float>(hits);
    return look;
}

Difference differenceOf(const ArtMask& art, const Look& a, const Look& b) {
    // A body keeps its place in its cell, or bobs, or is carried across the cell.
    const Point inPlace = footOfFrame(b) - footOfFrame(a);
    const int rise = b.box.y - a.box.y;
    const std::array shifts{inPlace, Point{inPlace.x, rise}, b.centre - a.centre,
                            topOfHead(b) - topOfHead(a)};
    Difference least = differenceAt(art, a, b, inPlace);
    least.inPlace = least.pixels;
    for (std::size_t i = 1; i < shifts.size(); ++i) {
        if (std::ranges::count(std::span(shifts).first(i), shifts[i]) > 0) continue;
        const Difference moved = differenceAt(art, a, b, shifts[i]);
        least.pixels = std::min(least.pixels, moved.pixels);
        least.shape = std::min(least.shape, moved.shape);
        least.heads = std::min(least.heads, moved.heads);
    }
    for (std::size_t i = 0; i < a.colors.size(); ++i) least.colors += std::abs(a.colors[i] - b.colors[i]) / 2;
    // A flat colour that drifts into the next bin would else seem a whole new palette.
    least.colors = std::min(least.colors, least.pixels);
    return least;
}

double mirroredDifferenceOf(const ArtMask& art, const Look& a, const Look& b) {
    return differenceAt(art, a, b, {a.box.x + b.box.right() - 1, b.box.y - a.box.y}, -1).pixels;
}

}  // namespace flipsheet::slice
