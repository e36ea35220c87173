#include <fmt/core.h>

#include <cmath>

#include "core/base/limits.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detect/candidates/axis_search.hpp"
#include "core/slice/detect/candidates/candidates.hpp"
#include "core/slice/detect/candidates/even_spacing.hpp"
#include "core/slice/detect/features/picture_features.hpp"
#include "core/slice/detect/ranking/score.hpp"

namespace flipsheet::slice {
namespace {

// Passing over grids that are so far behind by their cuts alone changes no verdict on 2,000 real sheets.
constexpr double kHopelessShortfall = 12;

Grid gridOf(const AxisCuts& x, const AxisCuts& y, const SheetView& view) {
    Grid grid{.cell = {x.cell, y.cell},
              .offset = view.region.corner() + Point{x.offset, y.offset},
              .gap = {x.gap, y.gap}};
    // A grid keeps its empty first cells and takes in new last ones, unless a label lies there.
    if (view.region.x == 0) grid.offset.x %= x.pitch();
    if (view.region.y == 0) grid.offset.y %= y.pitch();
    const Size within = gridCounts(grid, {view.region.right(), view.region.bottom()});
    const Size all = gridCounts(grid, view.art.size());
    if (within.w < all.w) grid.columns = within.w;
    if (within.h < all.h) grid.rows = within.h;
    return grid;
}

std::vector<int> startsOf(const AxisCuts& cuts) {
    std::vector<int> starts(cuts.count);
    for (int i = 0; i < cuts.count; ++i)
        starts[i] = cuts.offset + i * cuts.pitch() + (cuts.slips.empty() ? 0 : cuts.slips[i]);
    return starts;
}

// Notes the cells that have art, and the share of empty ones that a full one follows in their row.
void fillCells(const SheetView& view, const std::vector<int>& lefts, const std::vector<int>& tops, Size cell,
               Candidate& candidate) {
    const BitPlane& plane = view.art.visible();
    candidate.frames.reserve(lefts.size() * tops.size());
    int holes = 0;
    for (const int top : tops) {
        // Narrow cells share their words, so their whole row is read at once.
        const Rect row = intersect({0, view.region.y + top, plane.size().w, cell.h}, rectOf(plane.size()));
        const BitPlane columns = plane.flattened(cell.w <= 32 ? row : Rect{});
        int empty = 0;
        for (const int left : lefts) {
            const Rect frame{view.region.x + left, view.region.y + top, cell.w, cell.h};
            const bool isFlattened = frame.x >= 0 && frame.right() <= columns.size().w;
            if (isFlattened ? columns.span(frame.x, frame.right(), 0) == 0 : !plane.any(frame)) {
                ++empty;
                continue;
            }
            candidate.frames.push_back(frame);
            holes += std::exchange(empty, 0);
        }
        if (empty == std::ssize(lefts)) holes += empty;
    }
    candidate.features[Feature::Holes] =
        std::sqrt(holes / (holes + static_cast<double>(candidate.frames.size())));
}

bool isSquare(const AxisCuts& x, const AxisCuts& y) {
    if (x.count > 1 && y.count > 1) return x.pitch() == y.pitch();
    // A strip's breadth takes in its margins.
    const AxisCuts &along = x.count > 1 ? x : y, &across = x.count > 1 ? y : x;
    return across.cell == along.cell + (along.spaced ? 2 * (along.offset % along.pitch()) : 0) ||
           (along.spaced && across.cell == along.pitch());
}

double hintFor(const std::vector<CellHint>& hints, const AxisCuts& x, const AxisCuts& y) {
    const auto fits = [](int size, const AxisCuts& cuts, bool otherIsCut) {
        return size == cuts.cell || size == cuts.pitch() || (cuts.count == 1 && otherIsCut);
    };
    double strength = 0;
    for (const CellHint& hint : hints)
        if (fits(hint.cell.w, x, y.count > 1) && fits(hint.cell.h, y, x.count > 1))
            strength = std::max(strength, hint.strength);
    return strength;
}

std::vector<double> roughScoresOf(const std::vector<AxisCuts>& all) {
    std::vector<double> scores;
    scores.reserve(all.size());
    for (const AxisCuts& cuts : all) scores.push_back(unhintedScoreOf(cuts.features));
    return scores;
}

}  // namespace

Candidate gridCandidate(const SheetView& view, const AxisCuts& x, const AxisCuts& y,
                        PictureFeatures& pictures) {
    Candidate candidate{.slicing = {.method = SliceMethod::Grid, .grid = gridOf(x, y, view)}};
    fillCells(view, startsOf(x), startsOf(y), {x.cell, y.cell}, candidate);
    Features& features = candidate.features;
    features.add(x.features);
    features.add(y.features);
    features.add(pictures.measure(candidate.frames, true));
    features[Feature::Square] = candidate.frames.size() > 1 && isSquare(x, y) ? 1 : 0;
    const bool bothLeaveRemainder = x.features[Feature::Remainder] > 0 && y.features[Feature::Remainder] > 0;
    features[Feature::SameSpacing] =
        bothLeaveRemainder && x.gap == y.gap && x.offset % x.pitch() == y.offset % y.pitch() ? 1 : 0;
    if (!x.slips.empty() || !y.slips.empty()) {
        candidate.slicing.method = SliceMethod::Given;
        candidate.title = fmt::format("{} × {} grid of {} × {} that slips", x.count, y.count, x.cell, y.cell);
    }
    return candidate;
}

std::vector<Candidate> gridCandidates(const SheetView& view, const std::vector<CellHint>& hints,
                                      PictureFeatures& pictures) {
    const AxisProfile across = profileOf(view, Axis::X), down = profileOf(view, Axis::Y);
    // Square cells are common enough to try whatever the profiles say.
    std::vector<int> widths{down.length}, heights{across.length};
    for (const CellHint& hint : hints) {
        widths.push_back(hint.cell.w);
        heights.push_back(hint.cell.h);
    }
    const int most = view.region.area() > 2048 * 2048 ? 4 : view.region.area() > 512 * 512 ? 8 : 12;
    const AxisFeatures alongX(across), alongY(down);
    const std::vector<AxisCuts> columns = likelyCuts(alongX, most, widths);
    if (std::ssize(columns) > most) heights.push_back(columns[columns.size() - most].pitch());
    const std::vector<AxisCuts> rows = likelyCuts(alongY, most, heights);

    const std::vector<double> scoresOfX = roughScoresOf(columns), scoresOfY = roughScoresOf(rows);
    const double hopeless = std::ranges::max(scoresOfX) + std::ranges::max(scoresOfY) - kHopelessShortfall;
    std::vector<Candidate> candidates;
    const auto add = [&](const AxisCuts& x, const AxisCuts& y, double scoreOfCuts, bool isEvenlySpaced) {
        const double hinted = hintFor(hints, x, y);
        // Measuring the pictures takes most of the time.
        const bool isHopeless =
            scoreOfCuts < hopeless && hinted == 0 && !isSquare(x, y) && (x.count > 1 || y.count > 1);
        if (isHopeless || std::int64_t{x.count} * y.count > 2 * kMaxFrames) return;
        Candidate candidate = gridCandidate(view, x, y, pictures);
        candidate.features[Feature::Hinted] = hinted;
        candidate.features[Feature::EvenlySpaced] = oneIf(isEvenlySpaced);
        if (std::ssize(candidate.frames) <= kMaxFrames) candidates.push_back(std::move(candidate));
    };
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (std::size_t column = 0; column < columns.size(); ++column)
            add(columns[column], rows[row], scoresOfX[column] + scoresOfY[row], false);
    for (const auto& [x, y] : evenlySpacedGrids(alongX, alongY))
        add(x, y, unhintedScoreOf(x.features) + unhintedScoreOf(y.features), true);
    return candidates;
}

}  // namespace flipsheet::slice
