#include "core/slice/detection/rivals.hpp"

#include <cmath>

#include "core/base/strings.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detection/background.hpp"
#include "core/slice/detection/pictures.hpp"
#include "core/slice/labels.hpp"

namespace flipsheet {
namespace {

// Bands and contacts cost many passes over the pixels. They are not tried on larger sheets, nor against a
// score that they hardly ever reach.
constexpr std::int64_t kMostPixelsForSlowRivals = std::int64_t{2048} * 2048;
constexpr double kConvincingScore = 6;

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

}  // namespace

std::vector<Rival> findRivals(const Image& source, const ArtMask& art, const std::vector<Rect>& boxes,
                              const Hints& hints, Progress& progress) {
    std::vector<CellHint> cells = cellHints(hints, source.size());
    if (const std::optional<Size> cell = patchworkCell(source)) cells.push_back({*cell, 0.9});
    const Scene whole{source, art, source.bounds()};
    std::vector<Rival> rivals = rivalsIn(whole, cells, progress);
    if (!progress.report(0.6)) return {};

    // What looks like lettering may be sparks, so the sheet is explained both with and without it.
    if (const std::vector<Rect> labels = findLabels(art.pieces()); !labels.empty()) {
        // Loose cutting always leaves labels out.
        std::erase_if(rivals, [](const Rival& rival) { return rival.loose(); });
        const ArtMask rest = art.without(labels);
        if (!rest.pieces().empty()) {
            const double share =
                1 - 1.0 * rest.visible().count(whole.region) / art.visible().count(whole.region);
            const auto letters = static_cast<double>(art.pieces().size() - rest.pieces().size());
            for (Rival& rival : rivalsIn({source, rest, regionBeside(labels, rest)}, cells, progress)) {
                rival.leftOut.insert(rival.leftOut.begin(), labels.begin(), labels.end());
                rival.terms[Term::Labels] = 1;
 rival.terms[Term::Lettering] = std::log(std::clamp(letters, 3.0, 30.0) / 3);
                rival.terms[Term::LeftOut] += share;
                rivals.push_back(std::move(rival));
            }
        }
    }
    if (!boxes.empty()) rivals.push_back(boxRival(whole, boxes));
    for (Rival& rival : rivals) rival.score = scoreOf(rival.terms);
    std::ranges::stable_sort(rivals, std::greater{}, &Rival::score);

    return rivals;
}

}  // namespace flipsheet
