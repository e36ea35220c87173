#include <cmath>
#include <map>

#include "core/base/strings.hpp"
#include "core/slice/detection/pictures.hpp"
#include "core/slice/detection/rivals.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kMostBands = 40;
constexpr int kLeastBandHeight = 6;
constexpr int kNoPitch = 0;           // the band holds loose sprites
constexpr double kChangeOfPitch = 4;  // what a change from band to band costs, in score

// Parts a stretch of rows where next to no art runs on from one row to the next.
void partBand(const Scene& scene, const std::vector<int>& bridges, int top, int bottom,
              std::vector<Rect>& bands) {
    std::vector<int> below(bridges.begin() + top, bridges.begin() + bottom);
    for (int i = bottom - top - 2; i >= 0; --i) below[i] = std::max(below[i], below[i + 1]);
    int best = 0, above = 0;
    double thinnest = 0.15;
    for (int y = top + 1; y + kLeastBandHeight <= bottom; ++y) {
        above = std::max(above, bridges[y]);
        const double thinness = bridges[y] / (std::min(above, below[y - top]) + 0.01);
        if (y - top < kLeastBandHeight || thinness >= thinnest) continue;
        thinnest = thinness;
        best = y;
    }
    if (best == 0 || bands.size() > kMostBands)
        return bands.push_back({scene.region.x, scene.region.y + top, scene.region.w, bottom - top});
    partBand(scene, bridges, top, best, bands);
    partBand(scene, bridges, best, bottom, bands);
}

// Stretches of rows with art, from the top.
std::vector<Rect> bandsOf(const Scene& scene) {
    const std::vector<int> counts = scene.art.visible().rowCounts(scene.region),
                           bridges = bridgesAcross(scene, Axis::Y);
    std::vector<Rect> bands;
    for (int top = 0, bottom = 0; top < scene.region.h; top = bottom + 1) {
        for (bottom = top; bottom < scene.region.h && counts[bottom] > 0;) ++bottom;
        if (bottom == top) continue;
        const Rect band{scene.region.x, scene.region.y + top, scene.region.w, bottom - top};
        const bool speck = !bands.empty() && std::min(band.h, bands.back().h) < 4 &&
                           gapBetween(band, bands.back()) < std::max(band.h, bands.back().h);
        if (speck)
            bands.back() = unite(bands.back(), band);
        else
            partBand(scene, bridges, top, bottom, bands);
    }
    return bands;
}

struct Band {
    Rect part{};
    AxisProfile profile{};
    std::map<int, Rival> byPitch{};
};

void explainBands(const Scene& scene, PictureJudge& pictures, std::vector<Band>& bands) {
    std::vector<int> pitches;
    for (Band& band : bands) {
        band.profile = profileOf(scene.within(band.part), Axis::X);
        band.profile.openEnd = true;
        for (const AxisCuts& cuts : likelyCuts(band.profile, 2, {}))
            if (cuts.count > 1) pitches.push_back(cuts.pitch());
    }
    for (Band& band : bands) {
        const Scene strip = scene.within(band.part);
        for (const AxisCuts& cuts : likelyCuts(band.profile, 3, pitches)) {
            if (cuts.count > 1 && (cuts.terms[Term::Severing] > 0.9 || cuts.pitch() < kLeastBandHeight))
                continue;
            Rival rival = gridRival(strip, cuts, {.cell = band.part.h}, pictures);
            // A band may well hold one picture, and its cells' height is not known.
            rival.terms[Term::Single] /= 2;
            rival.terms[Term::Square] = 0;
            rival.score = scoreOf(rival.terms);
            if (cuts.count == 1)
                for (const int pitch : pitches)
                    if (pitch >= band.profile.end) band.byPitch[pitch] = rival;
            band.byPitch[cuts.pitch()] = std::move(rival);
        }
        for (Rival& rival : looseRivals(strip, pictures)) {
            rival.score = scoreOf(rival.terms);
            if (rival.leftOut.empty() &&
                (!band.byPitch.contains(kNoPitch) || rival.score > band.byPitch[kNoPitch].score))
                band.byPitch[kNoPitch] = std::move(rival);
        }
    }
}

// The pitches that suit the bands best, when each change of pitch has a cost.
std::vector<int> choosePitches(const std::vector<Band>& bands, double costOfChange) {
    struct Path {
        double score = 0;
        std::vector<int> pitches{};
    };
    std::vector<Path> paths(1);
    for (const Band& band : bands) {
        const double say = std::min(band.part.h / 16.0, 1.0);
        std::vector<Path> longer;
        for (const auto& [pitch, rival] : band.byPitch) {
            const auto worth = [&, next = pitch](const Path& path) {
                return path.score - (path.pitches.empty() || path.pitches.back() == next ? 0 : costOfChange);
            };
            Path path = *std::ranges::max_element(paths, {}, worth);
            path.score = worth(path) + say * rival.score;
            path.pitches.push_back(pitch);
            longer.push_back(std::move(path));
        }
        paths = std::move(longer);
    }
    return std::ranges::max_element(paths, {}, &Path::score)->pitches;
}

// Bands of one pitch, cut as one grid. It begins at `top` and may reach to `bottom`.
Rival blockRival(const Scene& scene, const Rect& art, int pitch, int top, int bottom,
                 PictureJudge& pictures) {
    std::vector<Rival> rivals;
    const Scene block = scene.within(rectFromEdges(art.x, top, art.right(), bottom));
    if (pitch == kNoPitch) rivals = looseRivals(block, pictures);
    AxisProfile across = profileOf(block, Axis::X), down = profileOf(block, Axis::Y);
    across.openEnd = down.openEnd = true;
    const std::vector<AxisCuts> rows = likelyCuts(down, 4, {pitch});
    for (const AxisCuts& x : likelyCuts(across, 1, {pitch}))
        for (const AxisCuts& y : rows)
            if (x.count > 1 || across.end <= pitch || rivals.empty())
                rivals.push_back(gridRival(block, x, y, pictures));
    for (Rival& rival : rivals) {
        rival.terms[Term::Single] /= 2;
        rival.score = scoreOf(rival.terms);
    }
    return std::move(*std::ranges::max_element(rivals, {}, &Rival::score));
}

Rival stacked(const std::vector<Rival>& parts, const std::vector<int>& pitches, PictureJudge& pictures) {
    int blocks = 1;
    for (std::size_t i = 1; i < pitches.size(); ++i) blocks += pitches[i] != pitches[i - 1] ? 1 : 0;
    Rival rival{.title = counted(blocks, "grid")};
    rival.slicing.grid = parts[0].slicing.grid;
    for (const Rival& part : parts)
        rival.frames.insert(rival.frames.end(), part.frames.begin(), part.frames.end());
    const auto count = static_cast<double>(rival.frames.size());
    for (const Rival& part : parts) {
        rival.terms.add(
            part.terms,
            (1.0 / static_cast<double>(parts.size()) + static_cast<double>(part.frames.size()) / count) / 2);
        rival.leftOut.insert(rival.leftOut.end(), part.leftOut.begin(), part.leftOut.end());
    }
    const Terms whole = pictures.judge(rival.frames, true);
    for (const Term term : {Term::WorstWaist, Term::WorstTwins, Term::Count}) rival.terms[term] = whole[term];
    rival.terms[Term::Single] = 0;
    rival.terms[Term::Stacks] = 1;
    rival.terms[Term::SeveralGrids] = std::log2(blocks);
    return rival;
}

}  // namespace

std::vector<Rival> bandRivals(const Scene& scene, PictureJudge& pictures) {
    std::vector<Band> bands;
    for (const Rect& part : bandsOf(scene)) bands.push_back({part});
    if (bands.size() < 2 || bands.size() > kMostBands) return {};
    explainBands(scene, pictures, bands);

    std::vector<Rival> rivals;
    std::vector<int> tried;
    for (const double costOfChange : {kChangeOfPitch, kChangeOfPitch / 4}) {
        const std::vector<int> pitches = choosePitches(bands, costOfChange);
        if (std::exchange(tried, pitches) == pitches ||
            std::ranges::count(pitches, kNoPitch) == std::ssize(pitches))
            continue;
        std::vector<Rival> rows, blocks;
        int top = scene.region.y;
        for (std::size_t i = 0, first = 0; i < bands.size(); ++i) {
            rows.push_back(bands[i].byPitch.at(pitches[i]));
            const bool last = i + 1 == bands.size();
            if (last ? first == 0 : pitches[i + 1] == pitches[i]) continue;
            const Rect art = unite(bands[first].part, bands[i].part);
            const int bottom = last ? scene.region.bottom() : bands[i + 1].part.y;
            const Rival& block =
                blocks.emplace_back(blockRival(scene, art, pitches[i], top, bottom, pictures));
            top = std::max(art.bottom(),
                           block.frames.back().bottom() < bottom ? block.frames.back().bottom() : 0);
            first = i + 1;
        }
        if (!blocks.empty()) rivals.push_back(stacked(blocks, pitches, pictures));
        rivals.push_back(stacked(rows, pitches, pictures));
        rivals.back().terms[Term::Ragged] = 1;
        rivals.back().title = counted(std::ssize(rows), "row") + ", each cut by itself";
    }
    return rivals;
}

}  // namespace flipsheet::slice
