#include "core/slice/detect/candidates/headings.hpp"

#include "core/slice/detect/background.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kInkTolerance = 40;

void sampleArt(const SheetView& view, const Rect& part, std::vector<Rgba>& colors) {
    for (int y = part.y; y < part.bottom(); y += part.h / 48 + 1)
        for (int x = part.x + y % 2; x < part.right(); x += part.w / 192 * 2 + 1)
            if (const Rgba color = view.colorAt(x, y); color.a != 0) colors.push_back(color);
}

// Subpixel smoothing leaves fringes in which each channel lies somewhere between the ink's and the paper's.
bool isFringe(Rgba color, Rgba ink, Rgba paper) {
    const auto between = [](int value, int a, int b) {
        return value >= std::min(a, b) && value <= std::max(a, b);
    };
    return between(color.r, ink.r, paper.r) && between(color.g, ink.g, paper.g) &&
           between(color.b, ink.b, paper.b);
}

bool isThinlyDrawn(const SheetView& view, const Rect& part) {
    Piece all;
    for (const Piece& piece : findPieces(view.art.visible(), part)) all.absorb(piece);
    return all.mass <= 5 * all.runs;
}

// The share of the colours that are the ink, or its smoothed edge on an opaque background.
double shareInked(const SheetView& view, const Rect& part, const std::vector<Rgba>& colors, Rgba ink) {
    Rgba paper = ink;
    for (int x = part.x; x < part.right(); ++x)
        if (!view.art.visible().at(x, part.y) && view.source.at(x, part.y).a == 255)
            paper = view.source.at(x, part.y);
    const bool fringed = paper != ink && shareNear(colors, ink, 0) > 0.2 && isThinlyDrawn(view, part);
    const auto inked = std::ranges::count_if(colors, [&](Rgba color) {
        if (fringed && isFringe(color, ink, paper)) return true;
        const int share =
            std::min(100 * colorDistance(color, ink) / std::max(colorDistance(paper, ink), 1), 100);
        const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share / 100); };
        return colorDistance(color, {mix(ink.r, paper.r), mix(ink.g, paper.g), mix(ink.b, paper.b)}) <=
               kInkTolerance;
    });
    return static_cast<double>(inked) / static_cast<double>(colors.size());
}

bool isHeading(const SheetView& view, const Rect& part, const Rect& rest) {
    std::vector<Rgba> own, others;
    sampleArt(view, part, own);
    if (own.empty()) return false;
    const Rgba ink = commonestColor(own);
    if (shareInked(view, part, own, ink) < 0.9) return false;
    sampleArt(view, rest, others);
    return !others.empty() && shareNear(others, ink, kInkTolerance) < 0.6;
}

}  // namespace

bool isInked(const SheetView& view, const std::vector<Rect>& regions) {
    std::vector<Rgba> colors;
    double area = 0, art = 0;
    for (const Rect& region : regions) {
        sampleArt(view, region, colors);
        area += static_cast<double>(region.area());
        art += view.art.visible().count(region);
    }
    return !colors.empty() &&
           shareInked(view, regions[0], colors, commonestColor(colors)) > (art > 0.9 * area ? 0.6 : 0.9);
}

std::vector<Rect> findHeadings(const SheetView& view) {
    const BitPlane& plane = view.art.visible();
    const Rect art = plane.bounds(view.region);
    std::vector<Rect> headings;
    for (const bool atTop : {true, false}) {
        const auto rowsFromEnd = [&](int from, int to) {
            return Rect{art.x, atTop ? art.y + from : art.bottom() - to, art.w, to - from};
        };
        Rect heading;
        for (int depth = 1; 2 * depth < art.h && depth < 128; ++depth) {
            if (plane.any(rowsFromEnd(depth, depth + 1)) || !plane.any(rowsFromEnd(depth - 1, depth)))
                continue;
            if (!isHeading(view, rowsFromEnd(heading.h, depth), rowsFromEnd(depth, art.h))) break;
            heading = rowsFromEnd(0, depth);
        }
        const std::vector<Piece> marks = findPieces(plane, heading);
        int letters = 0;
        // Small smoothed letters run together, and then each line of pixels crosses many strokes.
        for (const Piece& mark : marks)
            if (mark.box.h >= 4 && mark.strokeWidth() < 0.6 * mark.box.h)
                letters += std::max(std::min(mark.runs / mark.box.h / 2, mark.box.w / mark.box.h), 1);
        if (letters >= 4) headings.push_back(plane.bounds(heading));
    }
    return headings;
}

}  // namespace flipsheet::slice
