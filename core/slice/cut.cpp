#include "core/slice/cut.hpp"

#include <fmt/core.h>

#include <optional>

#include "core/base/limits.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/cut/labels.hpp"
#include "core/slice/cut/loose.hpp"
#include "core/slice/layouts.hpp"

namespace flipsheet::slice {
namespace {

int cellsThatFit(int length, int cell, int offset, int gap, int wanted) {
    const std::int64_t pitch = std::int64_t{cell} + gap, room = std::int64_t{length} - offset - cell;
    if (cell <= 0 || pitch <= 0 || offset < 0 || room < 0) return 0;
    const int fit = static_cast<int>(room / pitch) + 1;
    return wanted > 0 ? std::min(wanted, fit) : fit;
}

// A cell counts if any of it lies before the far edge.
int cellsThatReach(int length, int cell, int offset, int gap, int wanted) {
    return cellsThatFit(length - offset + cell - 1, cell, 0, gap, wanted);
}

int cellForCount(int length, int count, int offset, int gap) {
    const std::int64_t cell = (std::int64_t{length} - offset + gap) / std::max(count, 1) - gap;
    return static_cast<int>(std::clamp<std::int64_t>(cell, 1, kMaxImageSide));
}

Error tooManyFrames(std::string_view remedy) {
    return {
        fmt::format("that would make more than {} frames, the limit for a project; {}", kMaxFrames, remedy)};
}

Result<Proposal> cutGrid(const ArtMask& art, const Slicing& slicing) {
    const Grid& grid = slicing.grid;
    const Size counts = gridCounts(grid, art.size());
    if (counts.empty())
        return Error{fmt::format("no cell of {} × {} at offset {}, {} fits in the {} × {} image", grid.cell.w,
                                 grid.cell.h, grid.offset.x, grid.offset.y, art.size().w, art.size().h)};
    Proposal proposal{.slicing = slicing};
    BitPlane rest({});
    if (!slicing.excluded.empty()) rest = art.faint();
    for (const Rect& region : slicing.excluded) rest.clear(region);
    const BitPlane& wanted = slicing.excluded.empty() ? art.faint() : rest;

    for (int row = 0; row < counts.h; ++row) {
        for (int column = 0; column < counts.w; ++column) {
            const Rect whole{grid.offset.x + column * grid.cell.w + column * grid.gap.x,
                             grid.offset.y + row * grid.cell.h + row * grid.gap.y, grid.cell.w, grid.cell.h};
            const Rect cell = intersect(whole, rectOf(art.size()));
            if (cell.empty()) continue;
            const auto covers = [&](const Rect& region) {
                return 2 * intersect(region, cell).area() > cell.area();
            };
            if (std::ranges::any_of(slicing.excluded, covers)) continue;
            if (!wanted.any(cell) && (grid.skipEmpty || art.faint().any(cell))) continue;
            if (std::ssize(proposal.slices) == kMaxFrames) return tooManyFrames("choose larger cells");
            proposal.slices.push_back(
                {cell, bottomCentre(grid.cell) + toVec2(whole.corner() - cell.corner())});
        }
    }
    proposal.title = fmt::format("{} × {} grid of {} × {}", counts.w, counts.h, grid.cell.w, grid.cell.h);
    return proposal;
}

Result<Proposal> cutLoose(const ArtMask& art, const Slicing& slicing) {
    const std::vector<Rect> labels = findLabels(art).all;
    std::optional<ArtMask> unlettered;
    const ArtMask& rest = labels.empty() ? art : unlettered.emplace(art.without(labels));
    const int distance = std::clamp(slicing.loose.mergeDistance, 0, kMaxImageSide);
    LooseSprites found = joinFragments(mergeNearby(rest.pieces(), distance), slicing.loose.leastSize);
    if (std::ssize(found.sprites) > kMaxFrames)
        return tooManyFrames("raise the merge distance or the least size");
    RowOrigins origins(rest);
    Proposal proposal = looseProposal(rest, boxesOf(found.sprites), slicing, origins);
    proposal.leftOut = labels;
    proposal.leftOut.insert(proposal.leftOut.end(), found.leftOut.begin(), found.leftOut.end());
    return proposal;
}

}  // namespace

Size gridCounts(const Grid& grid, Size image) {
    // Cells wholly before the near edge are walked too, so there must not be many.
    const bool overhangs = grid.overhangs && std::min(grid.offset.x, grid.offset.y) > -kMaxImageSide;
    const auto cells = overhangs ? cellsThatReach : cellsThatFit;
    return {cells(image.w, grid.cell.w, grid.offset.x, grid.gap.x, grid.columns),
            cells(image.h, grid.cell.h, grid.offset.y, grid.gap.y, grid.rows)};
}

Grid gridWithCounts(Grid grid, Size counts, Size image) {
    grid.cell = {cellForCount(image.w, counts.w, grid.offset.x, grid.gap.x),
                 cellForCount(image.h, counts.h, grid.offset.y, grid.gap.y)};
    grid.columns = grid.rows = 0;
    // Rounding the cell down can leave room for more cells than were asked for.
    const Size fit = gridCounts(grid, image);
    if (fit.w > counts.w) grid.columns = std::max(counts.w, 1);
    if (fit.h > counts.h) grid.rows = std::max(counts.h, 1);
    return grid;
}

Result<Proposal> cutFrames(const ArtMask& art, const Slicing& slicing) {
    if (slicing.method == SliceMethod::Grid) return cutGrid(art, slicing);
    return slicing.excluded.empty() ? cutLoose(art, slicing)
                                    : cutLoose(art.without(slicing.excluded), slicing);
}

Result<Proposal> cut(const ArtMask& art, const Slicing& slicing) {
    Result<Proposal> proposal = cutFrames(art, slicing);
    if (!proposal) return proposal;
    proposal->groups = groupSlices(art, proposal->slices, slicing.grouping);
    adoptLayout(art, *proposal);
    if (slicing.method != SliceMethod::Grid) standReorderedClips(art, proposal->groups, proposal->slices);
    return proposal;
}

}  // namespace flipsheet::slice
