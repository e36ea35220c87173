#include "core/slice/detect/candidates/even_spacing.hpp"

#include <optional>

#include "core/slice/detect/ranking/axis_score.hpp"

namespace flipsheet::slice {
namespace {

struct EvenSpacing {
    int margin = 0, gap = 0;
};

// A margin of half the gap is not among them: those frames play as cells with neither do.
constexpr EvenSpacing kEvenSpacings[] = {{0, 1}, {1, 0}, {1, 1}, {0, 2}, {2, 0},
                                         {2, 2}, {0, 3}, {0, 4}, {4, 4}};

std::optional<AxisCuts> cutsSpacedBy(const AxisFeatures& features, const EvenSpacing& spacing) {
    constexpr int kLeastCell = 8;
    const AxisProfile& axis = features.profile();
    const int room = axis.length - 2 * spacing.margin + spacing.gap;
    std::optional<AxisCuts> best;
    for (int count = 2; room / count - spacing.gap >= kLeastCell; ++count) {
        if (room % count != 0) continue;
        const int pitch = room / count, cellsWithArt = (axis.end - spacing.margin + pitch - 1) / pitch;
        AxisCuts cuts{spacing.margin, pitch - spacing.gap, spacing.gap, cellsWithArt};
        if (cellsWithArt < 2 || !features.holdsAllArt(cuts)) continue;
        features.measure(cuts);
        if (!best || axisScore(cuts) > axisScore(*best)) best = std::move(cuts);
    }
    return best;
}

}  // namespace

std::vector<GridCuts> evenlySpacedGrids(const AxisFeatures& across, const AxisFeatures& down) {
    constexpr std::size_t kMostGrids = 2;
    std::vector<GridCuts> grids;
    for (const EvenSpacing& spacing : kEvenSpacings)
        if (std::optional<AxisCuts> x = cutsSpacedBy(across, spacing))
            if (std::optional<AxisCuts> y = cutsSpacedBy(down, spacing))
                grids.push_back({*std::move(x), *std::move(y)});
    std::ranges::stable_sort(grids, std::greater{},
                             [](const GridCuts& grid) { return axisScore(grid.x) + axisScore(grid.y); });
    grids.resize(std::min(grids.size(), kMostGrids));
    return grids;
}

}  // namespace flipsheet::slice
