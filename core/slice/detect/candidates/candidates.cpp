#include "core/slice/detect/candidates/candidates.hpp"

#include <cmath>

#include "core/base/strings.hpp"
#include "core/slice/cut/edge_lines.hpp"
#include "core/slice/cut/labels.hpp"
#include "core/slice/detect/background.hpp"
#include "core/slice/detect/candidates/headings.hpp"
#include "core/slice/detect/opaque_cells.hpp"
#include "core/slice/detect/ranking/score.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

// Bands and contacts cost many passes over the pixels. They are not tried on larger sheets, nor against a
// score that they hardly ever reach.
constexpr std::int64_t kMostPixelsForSlowCandidates = std::int64_t{2048} * 2048;
constexpr double kConvincingScore = 7;
// Words and edge lines speak for leaving them out as a hint does, whatever they weigh.
constexpr double kPlainLabelStrength = 0.4;

// The image without the sides that hold only labels.
Rect regionBeside(const std::vector<Rect>& labels, const ArtMask& rest) {
    const Rect art = rest.visible().bounds(rectOf(rest.size()));
    int left = 0, top = 0, right = rest.size().w, bottom = rest.size().h;
    for (const Rect& label : labels) {
        if (label.bottom() <= art.y)
            top = std::max(top, label.bottom());
        else if (label.y >= art.bottom())
            bottom = std::min(bottom, label.y);
        else if (label.right() <= art.x)
            left = std::max(left, label.right());
        else if (label.x >= art.right())
            right = std::min(right, label.x);
    }
    return rectFromEdges(left, top, right, bottom);
}

Candidate boxCandidate(const SheetView& view, PictureFeatures& pictures, const std::vector<Rect>& boxes) {
    Candidate candidate{.title = counted(std::ssize(boxes), "guide box", "guide boxes")};
    for (const int i : readingOrder(boxes))
        if (view.art.visible().any(boxes[i])) candidate.frames.push_back(boxes[i]);
    if (candidate.frames.empty()) candidate.frames = {view.region};
    candidate.features = pictures.measure(candidate.frames, true);
    candidate.features[Feature::Hinted] = 1.5;
    const BoxIndex index(boxes);
    std::vector<Piece> beyond = view.art.pieces();
    std::erase_if(beyond, [&](const Piece& piece) { return index.anyIn(piece.box); });
    candidate.leftOut = boxesOf(mergeNearby(std::move(beyond), 4));
    return candidate;
}

bool convinces(const Candidate& candidate) {
    return scoreOf(candidate.features) > kConvincingScore;
}

std::vector<Candidate> candidatesIn(const SheetView& view, PictureFeatures& pictures,
                                    const std::vector<CellHint>& hints, Progress& progress) {
    std::vector<Candidate> candidates = gridCandidates(view, hints, pictures);
    if (!progress.goesOn()) return {};
    const bool isLarge = view.source.size().area() > kMostPixelsForSlowCandidates;
    const bool isPlainGrid = isLarge && std::ranges::any_of(candidates, convinces);
    std::ranges::move((isPlainGrid ? usualLooseCandidates : looseCandidates)(view, pictures),
                      std::back_inserter(candidates));
    if (!progress.goesOn() || isLarge || std::ranges::any_of(candidates, convinces)) return candidates;
    std::ranges::move(bandCandidates(view, pictures), std::back_inserter(candidates));
    std::ranges::move(sideBySideCandidates(view, pictures), std::back_inserter(candidates));
    if (view.art.visible().count(view.region) <= kMostPixelsForSlowCandidates / 4)
        for (Candidate& candidate : packedCandidates(view, pictures))
            if (std::ranges::count(candidates, candidate.frames, &Candidate::frames) == 0)
                candidates.push_back(std::move(candidate));
    return candidates;
}

void addCandidatesWithout(const SheetView& whole, const std::vector<Rect>& labels, bool plain,
                          const std::vector<CellHint>& hints, std::vector<Candidate>& candidates,
                          Progress& progress) {
    const ArtMask rest = whole.art.without(labels);
    if (rest.pieces().empty()) return;
    Features features;
    features[Feature::Labels] = 1;
    features[Feature::Lettering] = plain || isInked(whole, labels) ? 1 : 0;
    features[Feature::Hinted] = plain ? kPlainLabelStrength : 0;
    features[Feature::LeftOut] =
        std::sqrt(1 - 1.0 * rest.visible().count(whole.region) / whole.art.visible().count(whole.region));
    const Rect region = regionBeside(labels, rest);
    std::vector<Candidate> found;
    // A line along an edge may lie over the outer cells, as well as beyond them.
    if (region != whole.region && region.contains(whole.region.grown(-kThickestEdgeLine))) {
        const SheetView unlined{whole.source, rest, whole.region};
        PictureFeatures pictures(unlined);
        found = gridCandidates(unlined, hints, pictures);
    }
    const SheetView beside{whole.source, rest, region};
    PictureFeatures pictures(beside);
    std::ranges::move(candidatesIn(beside, pictures, hints, progress), std::back_inserter(found));
    for (Candidate& candidate : found) {
        candidate.leftOut.insert(candidate.leftOut.begin(), labels.begin(), labels.end());
        candidate.features.add(features);
        candidates.push_back(std::move(candidate));
    }
}

bool within(const std::vector<Rect>& labels, const std::vector<Rect>& regions) {
    return !labels.empty() && std::ranges::all_of(labels, [&](const Rect& label) {
        return std::ranges::any_of(regions, [&](const Rect& region) { return region.contains(label); });
    });
}

}  // namespace

std::vector<Candidate> findCandidates(const Image& source, const ArtMask& art, const std::vector<Rect>& boxes,
                                      const Hints& hints, Progress& progress) {
    std::vector<CellHint> cells = cellHints(hints, source.size());
    if (const std::optional<Size> cell = flatColorCell(source)) cells.push_back({*cell, 0.9});
    if (const std::optional<Size> cell = opaqueCellSize(source)) cells.push_back({*cell, 0.5});
    const SheetView whole{source, art, source.bounds()};
    PictureFeatures pictures(whole);
    std::vector<Candidate> candidates = candidatesIn(whole, pictures, cells, progress);
    const auto isPlainGrid = [](const Candidate& candidate) {
        return !candidate.loose() && convinces(candidate);
    };
    if (progress.goesOn() && std::ranges::none_of(candidates, isPlainGrid))
        addUnpackedCandidates(whole, pictures, candidates);
    if (!progress.report(0.6)) return {};

    // What looks like lettering may be sparks, so the sheet is explained both with and without it.
    const auto [plain, labels] = findLabels(art);
    const std::vector<Rect> headings = findHeadings(whole);
    if (!labels.empty()) {
        const bool sure = !plain.empty();
        if (sure && piecesOutside(art.pieces(), labels).size() < piecesOutside(art.pieces(), plain).size())
            addCandidatesWithout(whole, plain, true, cells, candidates, progress);
        // Loose settings always leave labels out, so none give these.
        for (Candidate& candidate : candidates)
            if (candidate.loose()) candidate.slicing.method = SliceMethod::Given;
        addCandidatesWithout(whole, labels, sure, cells, candidates, progress);
    }
    if (!headings.empty() &&
        piecesOutside(art.pieces(), headings).size() < piecesOutside(art.pieces(), labels).size())
        addCandidatesWithout(whole, headings, within(plain, headings), cells, candidates, progress);
    if (!boxes.empty()) candidates.push_back(boxCandidate(whole, pictures, boxes));
    for (Candidate& candidate : candidates) candidate.score = scoreOf(candidate.features);
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::score);

    return candidates;
}

}  // namespace flipsheet::slice
