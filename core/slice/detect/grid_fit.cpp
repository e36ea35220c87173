#include "core/slice/detect/grid_fit.hpp"

#include <numeric>

#include "core/slice/cut.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {

std::optional<Grid> gridThrough(const ArtMask& art, const std::vector<Rect>& rects) {
    if (rects.empty()) return std::nullopt;
    const Size cell = rects[0].size();
    Rect extent;
    Point pitch;
    for (const Rect& rect : rects) {
        if (rect.size() != cell) return std::nullopt;
        extent = unite(extent, rect);
        pitch = {std::gcd(pitch.x, rect.x - rects[0].x), std::gcd(pitch.y, rect.y - rects[0].y)};
    }
    Grid grid{.cell = cell,
              .offset = extent.corner(),
              .gap = {std::max(pitch.x - cell.w, 0), std::max(pitch.y - cell.h, 0)}};
    const Size counts = gridCounts(grid, {extent.right(), extent.bottom()});
    for (const bool bounded : {false, true}) {
        grid.columns = bounded ? counts.w : 0;
        grid.rows = bounded ? counts.h : 0;
        const Result<Proposal> proposal =
            cut(art, {.method = SliceMethod::Grid, .grid = grid, .grouping = Grouping::Rows});
        if (proposal && rectsOf(proposal->slices) == rects) return grid;
    }
    return std::nullopt;
}

}  // namespace flipsheet::slice
