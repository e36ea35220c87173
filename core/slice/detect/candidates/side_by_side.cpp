#include <cmath>

#include "core/slice/detect/candidates/candidates.hpp"
#include "core/slice/detect/candidates/several_grids.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

constexpr int kSlabWidth = 8;
constexpr int kLeastSideWidth = 3 * kSlabWidth;

// Where the art to the left and to the right keeps to the most different rows, at a multiple of the slab.
std::vector<int> likelyBorders(const SheetView& view) {
    const Rect& region = view.region;
    const BitPlane& plane = view.art.visible();
    const std::vector<int> all = plane.rowCounts(region), columns = plane.columnCounts(region);
    const double allMass = plane.count(region);
    std::vector<int> left(region.h);
    std::vector<std::pair<double, int>> borders;
    double leftMass = 0;
    for (int x = kSlabWidth; x + kLeastSideWidth <= region.w; x += kSlabWidth) {
        const Rect slab{region.x + x - kSlabWidth, region.y, kSlabWidth, region.h};
        std::ranges::transform(left, plane.rowCounts(slab), left.begin(), std::plus{});
        for (int column = x - kSlabWidth; column < x; ++column) leftMass += columns[column];
        const double rightMass = allMass - leftMass;
        if (x < kLeastSideWidth || leftMass == 0 || rightMass == 0) continue;
        double apart = 0;
        for (int y = 0; y < region.h; ++y)
            apart += std::abs(left[y] / leftMass - (all[y] - left[y]) / rightMass);
        const double crossed = 1.0 * std::min(columns[x - 1], columns[x]) / region.h;
        borders.emplace_back(apart * std::sqrt(leftMass * rightMass) / allMass * (1 - crossed / 2), x);
    }
    std::ranges::stable_sort(borders, std::greater{});
    std::vector<int> best;
    for (const auto& [strength, x] : borders)
        if (strength > 0.1 && best.size() < 3) best.push_back(x);
    return best;
}

Candidate sideCandidate(const SheetView& side, bool isLast, PictureFeatures& pictures) {
    AxisProfile across = profileOf(side, Axis::X), down = profileOf(side, Axis::Y);
    across.openEnd = isLast;
    down.openEnd = true;
    std::vector<Candidate> candidates;
    for (const AxisCuts& x : likelyCuts(AxisFeatures(across), 3, {}))
        for (const AxisCuts& y : likelyCuts(AxisFeatures(down), 1, {x.pitch()}))
            candidates.push_back(gridCandidate(side, x, y, pictures));
    return bestPart(std::move(candidates));
}

}  // namespace

std::vector<Candidate> sideBySideCandidates(const SheetView& view, PictureFeatures& pictures) {
    const Rect& region = view.region;
    std::vector<Candidate> candidates;
    for (const int x : likelyBorders(view)) {
        const std::vector<Candidate> sides{
            sideCandidate(view.within({region.x, region.y, x, region.h}), false, pictures),
            sideCandidate(view.within({region.x + x, region.y, region.w - x, region.h}), true, pictures)};
        const bool bothAreGrids = sides[0].frames.size() > 1 && sides[1].frames.size() > 1;
        if (!bothAreGrids || sides[0].slicing.grid.cell == sides[1].slicing.grid.cell) continue;
        Candidate& both = candidates.emplace_back(joinedParts(sides, 2, pictures));
        const std::vector<Rect> frames = both.frames;
        std::ranges::transform(readingOrder(frames), both.frames.begin(), [&](int i) { return frames[i]; });
        both.title += " side by side";
    }
    return candidates;
}

}  // namespace flipsheet::slice
