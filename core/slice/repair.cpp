#include "core/slice/repair.hpp"

#include <cmath>

#include "core/base/limits.hpp"
#include "core/base/yield.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/cut/loose.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

// Where a row of touching pictures is thinnest, and how thin, as a share of the thickness on either side.
struct Bottlenecks {
    std::vector<int> places{};
    double thinness = 1;
};

Bottlenecks findBottlenecks(const std::vector<int>& counts) {
    const int length = static_cast<int>(counts.size());
    if (length < 2) return {.thinness = 2};
    std::vector<int> before(counts), after(counts);
    for (int i = 1; i < length; ++i) before[i] = std::max(before[i], before[i - 1]);
    for (int i = length - 2; i >= 0; --i) after[i] = std::max(after[i], after[i + 1]);
    const auto thinness = [&](int i) {
        return (counts[i - 1] + counts[i]) / (2.0 * std::min(before[i - 1], after[i]));
    };
    // Among equally thin places, the one nearest the middle.
    const auto cost = [&](int i) { return thinness(i) + 0.05 * std::abs(2 * i - length) / length; };
    int best = length / 2;
    for (int i = 1; i < length; ++i)
        if (cost(i) < cost(best)) best = i;

    Bottlenecks bottlenecks{{best}, thinness(best)};
    if (bottlenecks.thinness > 0.7) return bottlenecks;
    // Every other dip that is about as deep, with a thick part before it, parts pictures too.
    const double thin = bottlenecks.thinness + 0.15;
    bottlenecks.places.clear();
    for (int i = 1; i < length; ++i) {
        if (thinness(i) > thin) continue;
        int deepest = i;
        for (; i < length && thinness(i) <= thin + 0.15; ++i)
            if (cost(i) < cost(deepest)) deepest = i;
        bottlenecks.places.push_back(deepest);
    }
    return bottlenecks;
}

std::vector<Rect> cutAtBottlenecks(const BitPlane& plane, const Rect& box) {
    const Bottlenecks columns = findBottlenecks(plane.columnCounts(box)),
                      rows = findBottlenecks(plane.rowCounts(box));
    // Pictures lie side by side along the longer side, unless the other has a much thinner bottleneck.
    const bool sideways = columns.thinness + 0.3 * std::log2(1.0 * box.h / box.w) <= rows.thinness;
    std::vector<int> ends = sideways ? columns.places : rows.places;
    ends.push_back(sideways ? box.w : box.h);
    std::vector<Rect> parts;
    int start = 0;
    for (const int end : ends) {
        const Rect part = sideways ? Rect{box.x + start, box.y, end - start, box.h}
                                   : Rect{box.x, box.y + start, box.w, end - start};
        if (plane.any(part)) parts.push_back(plane.bounds(part));
        start = end;
    }
    return parts;
}

// Adds the stretches of a frame's side where art goes on across it. `inner` and `outer` are the first
// pixels on either side.
void addSevered(const BitPlane& plane, Point inner, Point outer, Point along, int length,
                std::vector<Rect>& severed) {
    mayYield();
    if (!rectOf(plane.size()).contains(outer)) return;
    const Point corner{std::min(inner.x, outer.x), std::min(inner.y, outer.y)};
    for (int i = 0, start = 0; i <= length; ++i) {
        const Point by{along.x * i, along.y * i};
        if (i < length && plane.at(inner.x + by.x, inner.y + by.y) &&
            plane.at(outer.x + by.x, outer.y + by.y))
            continue;
        if (i > start)
            severed.push_back(along.x != 0 ? Rect{corner.x + start, corner.y, i - start, 2}
                                           : Rect{corner.x, corner.y + start, 2, i - start});
        start = i + 1;
    }
}

// A packer's copies of the frames' edges are no art of their own.
void clearExtrusions(const ArtMask& art, const std::vector<Rect>& frames, BitPlane& rest) {
    const Rect whole = rectOf(art.size());
    std::vector<Rect> copies;
    const auto noteCopy = [&](const Rect& line, Point inward) {
        if (!whole.contains(line) || !rest.any(line)) return;
        for (int y = line.y; y < line.bottom(); ++y)
            for (int x = line.x; x < line.right(); ++x)
                if (art.colorAt(x, y) != art.colorAt(x + inward.x, y + inward.y)) return;
        copies.push_back(line);
    };
    for (const Rect& frame : frames) {
        mayYield();
        if (frame.empty() || !whole.contains(frame)) continue;
        noteCopy({frame.x - 1, frame.y, 1, frame.h}, {1, 0});
        noteCopy({frame.right(), frame.y, 1, frame.h}, {-1, 0});
        noteCopy({frame.x, frame.y - 1, frame.w, 1}, {0, 1});
        noteCopy({frame.x, frame.bottom(), frame.w, 1}, {0, -1});
    }
    if (copies.empty()) return;
    const BoxIndex index(frames);
    for (const Rect& line : copies) {
        // The corners are copies too.
        const Rect longer =
            line.w == 1 ? Rect{line.x, line.y - 1, 1, line.h + 2} : Rect{line.x - 1, line.y, line.w + 2, 1};
        if (!index.anyIn(line)) rest.clear(longer);
    }
}

}  // namespace

std::optional<Rect> spriteAt(const ArtMask& art, Point point, int mergeDistance) {
    constexpr int kReach = 4;
    const Rect spot{point.x, point.y, 1, 1};
    std::optional<Rect> found;
    const auto rank = [&](const Rect& box) {
        return std::pair(std::max(gapBetween(box, spot), -1), box.area());
    };
    for (const Piece& piece : mergeNearby(art.pieces(), std::clamp(mergeDistance, 0, kMaxImageSide)))
        if (gapBetween(piece.box, spot) < kReach && (!found || rank(piece.box) < rank(*found)))
            found = piece.box;
    return found;
}

std::vector<Rect> splitPictures(const ArtMask& art, const Rect& rect) {
    const std::vector<Piece> pieces = mergeNearby(findPieces(art.visible(), rect), 0);
    if (pieces.empty()) return {};
    // Sparks stay with their bodies, unless they are all there is to split off.
    std::vector<Rect> parts = boxesOf(joinFragments(pieces, typicalPiece(pieces).longerSide() / 3).sprites);
    if (parts.size() < 2 && pieces.size() > 1) parts = boxesOf(pieces);
    if (pieces.size() == 1) return cutAtBottlenecks(art.visible(), pieces[0].box);
    std::vector<Rect> ordered;
    for (const int i : readingOrder(parts)) ordered.push_back(parts[i]);
    return ordered;
}

Flaws findFlaws(const ArtMask& art, const std::vector<Rect>& frames, const std::vector<Rect>& excluded) {
    const BitPlane& plane = art.visible();
    const Rect whole = rectOf(art.size());
    BitPlane rest = plane;
    for (const Rect& region : excluded) rest.clear(region);
    clearExtrusions(art, frames, rest);
    Flaws flaws;
    for (const Rect& frame : frames) {
        const Rect r = intersect(frame, whole);
        if (r.empty()) continue;
        addSevered(rest, r.corner(), {r.x - 1, r.y}, {0, 1}, r.h, flaws.severed);
        addSevered(rest, {r.right() - 1, r.y}, {r.right(), r.y}, {0, 1}, r.h, flaws.severed);
        addSevered(rest, r.corner(), {r.x, r.y - 1}, {1, 0}, r.w, flaws.severed);
        addSevered(rest, {r.x, r.bottom() - 1}, {r.x, r.bottom()}, {1, 0}, r.w, flaws.severed);
    }
    // Two frames that share a side both find its stretches.
    std::ranges::sort(flaws.severed, {}, [](const Rect& r) { return std::tuple(r.y, r.x, r.w, r.h); });
    flaws.severed.erase(std::unique(flaws.severed.begin(), flaws.severed.end()), flaws.severed.end());

    for (const Rect& frame : frames) rest.clear(frame);
    flaws.uncovered = boxesOf(mergeNearby(findPieces(rest, whole), 2));
    return flaws;
}

}  // namespace flipsheet::slice
