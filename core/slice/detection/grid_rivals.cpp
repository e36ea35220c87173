#include <fmt/core.h>

#include <cmath>

#include "core/base/limits.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detection/axis_cuts.hpp"
#include "core/slice/detection/pictures.hpp"
#include "core/slice/detection/rivals.hpp"

namespace flipsheet::slice {
namespace {

Grid gridOf(const AxisCuts& x, const AxisCuts& y, const Scene& scene) {
    Grid grid{.cell = {x.cell, y.cell},
              .offset = scene.region.corner() + Point{x.offset, y.offset},
              .gap = {x.gap, y.gap}};
    // A grid keeps its empty first cells and takes in new last ones, unless a label lies there.
    if (scene.region.x == 0) grid.offset.x %= x.pitch();
    if (scene.region.y == 0) grid.offset.y %= y.pitch();
    const Size within = gridCounts(grid, {scene.region.right(), scene.region.bottom()});
    const Size all = gridCounts(grid, scene.art.size());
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
void fillCells(const Scene& scene, const std::vector<int>& lefts, const std::vector<int>& tops, Size cell,
               Rival& rival) {
    rival.frames.clear();
    int holes = 0;
    for (const int top : tops) {
        int empty = 0;
        for (const int left : lefts) {
            const Rect frame{scene.region.x + left, scene.region.y + top, cell.w, cell.h};
            if (!scene.art.visible().any(frame)) {
                ++empty;
                continue;
            }
            rival.frames.push_back(frame);
            holes += std::exchange(empty, 0);
        }
        if (empty == std::ssize(lefts)) holes += empty;
    }
    rival.terms[Term::Holes] = std::sqrt(holes / (holes + static_cast<double>(rival.frames.size())));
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

}  // namespace

Rival gridRival(const Scene& scene, const AxisCuts& x, const AxisCuts& y, PictureJudge& pictures) {
    Rival rival{.slicing = {.method = SliceMethod::Grid, .grid = gridOf(x, y, scene)}};
    fillCells(scene, startsOf(x), startsOf(y), {x.cell, y.cell}, rival);
    Terms& terms = rival.terms;
    terms.add(x.terms);
    terms.add(y.terms);
    terms.add(pictures.judge(rival.frames, true));
    terms[Term::Square] = rival.frames.size() > 1 && isSquare(x, y) ? 1 : 0;
    const bool bothUntidy = x.terms[Term::Untidy] > 0 && y.terms[Term::Untidy] > 0;
    terms[Term::SameSpacing] =
        bothUntidy && x.gap == y.gap && x.offset % x.pitch() == y.offset % y.pitch() ? 1 : 0;
    if (!x.slips.empty() || !y.slips.empty()) {
        rival.slicing.method = SliceMethod::Given;
        rival.title = fmt::format("{} × {} grid of {} × {} that slips", x.count, y.count, x.cell, y.cell);
    }
    return rival;
}

std::vector<Rival> gridRivals(const Scene& scene, const std::vector<CellHint>& hints,
                              PictureJudge& pictures) {
    const AxisProfile across = profileOf(scene, Axis::X), down = profileOf(scene, Axis::Y);
    // Square cells are common enough to try whatever the profiles say.
    std::vector<int> widths{down.length}, heights{across.length};
    for (const CellHint& hint : hints) {
        widths.push_back(hint.cell.w);
        heights.push_back(hint.cell.h);
    }
    const int most = scene.region.area() > 2048 * 2048 ? 4 : scene.region.area() > 512 * 512 ? 8 : 12;
    const std::vector<AxisCuts> columns = likelyCuts(across, most, widths);
    if (std::ssize(columns) > most) heights.push_back(columns[columns.size() - most].pitch());
    const std::vector<AxisCuts> rows = likelyCuts(down, most, heights);

    std::vector<Rival> rivals;
    for (const AxisCuts& y : rows) {
        for (const AxisCuts& x : columns) {
            if (std::int64_t{x.count} * y.count > 2 * kMaxFrames) continue;
            Rival rival = gridRival(scene, x, y, pictures);
            rival.terms[Term::Hinted] = hintFor(hints, x, y);
            if (std::ssize(rival.frames) <= kMaxFrames) rivals.push_back(std::move(rival));
        }
    }
    return rivals;
}

}  // namespace flipsheet::slice
