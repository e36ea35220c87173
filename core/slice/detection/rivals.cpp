#include "core/slice/detection/rivals.hpp"

#include <cmath>

#include "core/base/strings.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detection/background.hpp"
#include "core/slice/detection/headings.hpp"
#include "core/slice/labels.hpp"

namespace flipsheet::slice {
namespace {

// Bands and contacts cost many passes over the pixels. They are not tried on larger sheets, nor against a
// score that they hardly ever reach.
constexpr std::int64_t kMostPixelsForSlowRivals = std::int64_t{2048} * 2048;
constexpr double kConvincingScore = 7;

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

Rival boxRival(const Scene& scene, const std::vector<Rect>& boxes) {
    Rival rival{.title = counted(std::ssize(boxes), "guide box", "guide boxes")};
    for (const int i : readingOrder(boxes))
        if (scene.art.visible().any(boxes[i])) rival.frames.push_back(boxes[i]);
    if (rival.frames.empty()) rival.frames = {scene.region};
    rival.terms = PictureJudge(scene).judge(rival.frames, true);
    rival.terms[Term::Hinted] = 1.5;
    const BoxIndex index(boxes);
    std::vector<Piece> beyond = scene.art.pieces();
    std::erase_if(beyond, [&](const Piece& piece) { return index.anyIn(piece.box); });
    rival.leftOut = boxesOf(mergeNearby(std::move(beyond), 4));
    return rival;
}

std::vector<Rival> rivalsIn(const Scene& scene, const std::vector<CellHint>& hints, Progress& progress) {
    PictureJudge pictures(scene);
    std::vector<Rival> rivals = gridRivals(scene, hints, pictures);
    if (progress.cancelled()) return {};
    std::ranges::move(looseRivals(scene, pictures), std::back_inserter(rivals));
    const auto convinces = [](const Rival& rival) { return scoreOf(rival.terms) > kConvincingScore; };
    if (progress.cancelled() || scene.source.size().area() > kMostPixelsForSlowRivals ||
        std::ranges::any_of(rivals, convinces))
        return rivals;
    std::ranges::move(bandRivals(scene, pictures), std::back_inserter(rivals));
    if (scene.art.visible().count(scene.region) <= kMostPixelsForSlowRivals / 4)
        for (Rival& rival : packedRivals(scene, pictures))
            if (std::ranges::count(rivals, rival.frames, &Rival::frames) == 0)
                rivals.push_back(std::move(rival));
    return rivals;
}

void addRivalsWithout(const Scene& whole, const std::vector<Rect>& labels, const std::vector<CellHint>& hints,
                      std::vector<Rival>& rivals, Progress& progress) {
    const ArtMask rest = whole.art.without(labels);
    if (rest.pieces().empty()) return;
    Terms terms;
    terms[Term::Labels] = 1;
    terms[Term::Lettering] = isInked(whole, labels) ? 1 : 0;
    terms[Term::LeftOut] =
        std::sqrt(1 - 1.0 * rest.visible().count(whole.region) / whole.art.visible().count(whole.region));
    for (Rival& rival : rivalsIn({whole.source, rest, regionBeside(labels, rest)}, hints, progress)) {
        rival.leftOut.insert(rival.leftOut.begin(), labels.begin(), labels.end());
        rival.terms.add(terms);
        rivals.push_back(std::move(rival));
    }
}

}  // namespace

std::vector<Rival> findRivals(const Image& source, const ArtMask& art, const std::vector<Rect>& boxes,
                              const Hints& hints, Progress& progress) {
    std::vector<CellHint> cells = cellHints(hints, source.size());
    if (const std::optional<Size> cell = patchworkCell(source)) cells.push_back({*cell, 0.9});
    const Scene whole{source, art, source.bounds()};
    std::vector<Rival> rivals = rivalsIn(whole, cells, progress);
    if (!progress.report(0.6)) return {};

    // What looks like lettering may be sparks, so the sheet is explained both with and without it.
    const std::vector<Rect> labels = findLabels(art.pieces()), headings = findHeadings(whole);
    if (!labels.empty()) {
        // Loose settings always leave labels out, so none give these.
        for (Rival& rival : rivals)
            if (rival.loose()) rival.slicing.method = SliceMethod::Given;
        addRivalsWithout(whole, labels, cells, rivals, progress);
    }
    if (!headings.empty() &&
        piecesOutside(art.pieces(), headings).size() < piecesOutside(art.pieces(), labels).size())
        addRivalsWithout(whole, headings, cells, rivals, progress);
    if (!boxes.empty()) rivals.push_back(boxRival(whole, boxes));
    for (Rival& rival : rivals) rival.score = scoreOf(rival.terms);
    std::ranges::stable_sort(rivals, std::greater{}, &Rival::score);

    return rivals;
}

}  // namespace flipsheet::slice
