#include "core/follow/new_cut.hpp"

#include "core/follow/fingerprint.hpp"
#include "core/follow/recognition.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::follow {
namespace {

// Old and new pictures are compared in whole cells, wherever the image's edge cuts through them.
slice::Slice wholeCellOf(const slice::Slice& slice, const Grid& grid) {
    const Point corner = slice.rect.corner(), within = corner - grid.offset;
    const Point pitch{std::max(grid.cell.w + grid.gap.x, 1), std::max(grid.cell.h + grid.gap.y, 1)};
    const Point cutOff{corner.x == 0 ? within.x % pitch.x : 0, corner.y == 0 ? within.y % pitch.y : 0};
    return {rectOf(grid.cell).moved(corner - cutOff), bottomCentre(grid.cell)};
}

NewCut matchedCut(const slice::Proposal& proposal, bool inCells, const PlacedPictures& before,
                  const Image& keyed) {
    NewCut found{.slicing = proposal.slicing, .inCells = inCells};
    const bool overhangs = proposal.slicing.method == SliceMethod::Grid && proposal.slicing.grid.overhangs;
    for (int line = 0; line < std::ssize(proposal.groups); ++line) {
        for (const int i : proposal.groups[line]) {
            const slice::Slice& slice = proposal.slices[i];
            const auto [rect, origin] = overhangs ? wholeCellOf(slice, proposal.slicing.grid) : slice;
            found.pictures.push_back({rect, fingerprintOf(keyed, rect), line});
            found.origins.push_back(origin);
        }
    }
    found.matching = matchEqualPictures(before, found.pictures);
    matchAlikePictures(before, found.pictures, found.matching);
    return found;
}

// The share of the old pictures that a cut has found again; a likeness counts for less.
double shareFound(const NewCut& found, const PlacedPictures& before) {
    double sum = 0, all = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (before[i].line < 0 || before[i].print.art.empty()) continue;
        ++all;
        if (const int now = found.matching.newOf[i]; now >= 0)
            sum += sameSilhouette(before[i].print, found.pictures[now].print) ? 1 : 0.7;
    }
    return all == 0 ? 1 : sum / all;
}

// The share of a cut's pictures that go on beyond their rectangle's left or top edge.
double shareCutThrough(const NewCut& found, const slice::BitPlane& plane) {
    const auto cutThrough = std::ranges::count_if(found.pictures, [&](const PlacedPicture& picture) {
        const Rect r = intersect(picture.rect, rectOf(plane.size()));
        return (r.x > 0 &&
                slice::commonPixels(plane, {r.x - 1, r.y, 1, r.h}, plane, {r.x, r.y, 1, r.h}, {}) > 0) ||
               (r.y > 0 &&
                slice::commonPixels(plane, {r.x, r.y - 1, r.w, 1}, plane, {r.x, r.y, r.w, 1}, {}) > 0);
    });
    return found.pictures.empty()
               ? 1
               : static_cast<double>(cutThrough) / static_cast<double>(found.pictures.size());
}

// The sheet's settings, with room for the cells that a grown canvas has gained. Excluded regions are
// lifted from a grid, since a picture may have moved into one.
Slicing grownSettings(const Sheet& sheet, Size size) {
    Slicing slicing = sheet.slicing;
    if (slicing.method != SliceMethod::Grid) return slicing;
    slicing.excluded.clear();
    if (sheet.size.empty()) return slicing;
    if (size.w > sheet.size.w) slicing.grid.columns = 0;
    if (size.h > sheet.size.h) slicing.grid.rows = 0;
    return slicing;
}

// The old rectangles as they are, with the loose art that lies clear of them.
slice::Proposal rectanglesKept(const Sheet& sheet, const PlacedPictures& before, const slice::ArtMask& mask) {
    slice::Proposal proposal{.slicing = sheet.slicing};
    proposal.slicing.grid.overhangs = false;
    for (const PlacedPicture& picture : before)
        if (picture.line >= 0 &&
            rectOf(mask.size()).contains(picture.print.art.empty() ? picture.rect : picture.art()) &&
            mask.faint().any(picture.rect))
            proposal.slices.push_back({picture.rect, bottomCentre(picture.rect.size())});
    const slice::BoxIndex kept(slice::rectsOf(proposal.slices));
    Slicing loose = sheet.slicing;
    loose.method = SliceMethod::Loose;
    if (const Result<slice::Proposal> rest = slice::cut(mask, loose))
        for (const slice::Slice& slice : rest->slices)
            if (!kept.anyIn(slice.rect)) proposal.slices.push_back(slice);
    proposal.groups = slice::groupSlices(mask, proposal.slices, sheet.slicing.grouping);
    return proposal;
}

// The grid that rectangles from a definition would lie on, if they are all of one size.
std::optional<Grid> gridOfRectangles(const PlacedPictures& before) {
    if (before.empty() || before[0].rect.empty()) return std::nullopt;
    const Size cell = before[0].rect.size();
    const Point offset{before[0].rect.x % cell.w, before[0].rect.y % cell.h};
    const bool regular = std::ranges::all_of(before, [&](const PlacedPicture& picture) {
        const Rect& rect = picture.rect;
        return rect.size() == cell && Point{rect.x % cell.w, rect.y % cell.h} == offset;
    });
    return regular ? std::optional(Grid{.cell = cell, .offset = offset}) : std::nullopt;
}

// Keeps the best of the cuts that it is shown; of two that are as good, the first.
class BestCut {
public:
    BestCut(const PlacedPictures& before, const NewPixels& pixels) : before_(before), pixels_(pixels) {}

    void consider(const Result<slice::Proposal>& proposal, bool inCells) {
        if (!proposal) return;
        NewCut found = matchedCut(*proposal, inCells, before_, pixels_.keyed);
        const double share = shareFound(found, before_);
        const double score = share - 0.3 * shareCutThrough(found, pixels_.mask.visible());
        if (score < score_ + 0.05) return;
        score_ = score;
        settled_ = share > 0.9 || score > 0.65;
        best_ = std::move(found);
    }
    // Frames that have grown until they touch make any other cut look better.
    void settleIfInPlace() { settled_ = settled_ || keepsRectangles(before_, best_.pictures); }
    bool settled() const { return settled_; }
    NewCut take() { return std::move(best_); }

private:
    const PlacedPictures& before_;
    const NewPixels& pixels_;
    NewCut best_;
    double score_ = -1;
    bool settled_ = false;
};

}  // namespace

NewCut cutNewArt(const Sheet& sheet, const PlacedPictures& before, const NewPixels& pixels,
                 Progress& progress) {
    if (!pixels.cells.empty()) {
        slice::Proposal frames{.slicing = sheet.slicing, .groups = {{}}};
        frames.slicing.grid.overhangs = false;
        if (frames.slicing.method == SliceMethod::Grid) frames.slicing.grid.cell = pixels.cells[0].size();
        for (const Rect& cell : pixels.cells) {
            frames.groups[0].push_back(static_cast<int>(frames.slices.size()));
            frames.slices.push_back({cell, bottomCentre(cell.size())});
        }
        return matchedCut(frames, true, before, pixels.keyed);
    }

    const Size size = pixels.mask.size();
    Slicing slicing = grownSettings(sheet, size);
    const std::optional<Grid> defined =
        slicing.method == SliceMethod::Given ? gridOfRectangles(before) : std::nullopt;
    if (defined) slicing = {.method = SliceMethod::Grid, .grid = *defined, .grouping = slicing.grouping};
    const bool isGrid = slicing.method == SliceMethod::Grid;
    const bool isGiven = slicing.method == SliceMethod::Given;

    BestCut bestCut(before, pixels);
    if (isGiven) bestCut.consider(rectanglesKept(sheet, before, pixels.mask), true);
    bestCut.consider(slice::cut(pixels.mask, slicing), isGrid);
    if (size == sheet.size) bestCut.settleIfInPlace();
    if (isGrid && !sheet.size.empty() && size != sheet.size) {
        slicing.grid = slice::gridWithCounts(slicing.grid, slice::gridCounts(slicing.grid, sheet.size), size);
        bestCut.consider(slice::cut(pixels.mask, slicing), true);
    }
    if (!isGiven && !bestCut.settled()) bestCut.consider(rectanglesKept(sheet, before, pixels.mask), true);
    if (!bestCut.settled()) {
        for (slice::Proposal& proposal :
             slice::detect(pixels.keyed, {.keying = Keying{}}, progress).proposals) {
            proposal.groups = slice::groupSlices(pixels.mask, proposal.slices, sheet.slicing.grouping);
            const bool inCells = proposal.slicing.method == SliceMethod::Grid;
            bestCut.consider(std::move(proposal), inCells);
        }
    }
    NewCut best = bestCut.take();
    best.matching.newOf.resize(before.size(), -1);
    return best;
}

}  // namespace flipsheet::follow
