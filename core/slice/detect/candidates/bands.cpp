#include <cmath>
#include <map>

#include "core/base/strings.hpp"
#include "core/slice/detect/candidates/candidates.hpp"
#include "core/slice/detect/candidates/several_grids.hpp"
#include "core/slice/detect/ranking/score.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kMostBands = 40;
constexpr int kLeastBandHeight = 6;
constexpr int kNoPitch = 0;           // the band holds loose sprites
constexpr double kChangeOfPitch = 4;  // what a change from band to band costs, in score

// Parts a stretch of rows where next to no art runs on from one row to the next.
void partBand(const SheetView& view, const std::vector<int>& bridges, int top, int bottom,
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
        return bands.push_back({view.region.x, view.region.y + top, view.region.w, bottom - top});
    partBand(view, bridges, top, best, bands);
    partBand(view, bridges, best, bottom, bands);
}

// Stretches of rows with art, from the top.
std::vector<Rect> bandsOf(const SheetView& view) {
    const std::vector<int> counts = view.art.visible().rowCounts(view.region),
                           bridges = bridgesAcross(view, Axis::Y);
    std::vector<Rect> bands;
    for (int top = 0, bottom = 0; top < view.region.h; top = bottom + 1) {
        for (bottom = top; bottom < view.region.h && counts[bottom] > 0;) ++bottom;
        if (bottom == top) continue;
        const Rect band{view.region.x, view.region.y + top, view.region.w, bottom - top};
        const bool speck = !bands.empty() && std::min(band.h, bands.back().h) < 4 &&
                           gapBetween(band, bands.back()) < std::max(band.h, bands.back().h);
        if (speck)
            bands.back() = unite(bands.back(), band);
        else
            partBand(view, bridges, top, bottom, bands);
    }
    return bands;
}

struct Band {
    Rect part{};
    AxisProfile profile{};
    std::map<int, Candidate> byPitch{};
};

void explainBands(const SheetView& view, PictureFeatures& pictures, std::vector<Band>& bands) {
    std::vector<int> pitches;
    for (Band& band : bands) {
        band.profile = profileOf(view.within(band.part), Axis::X);
        band.profile.openEnd = true;
        for (const AxisCuts& cuts : likelyCuts(AxisFeatures(band.profile), 2, {}))
            if (cuts.count > 1) pitches.push_back(cuts.pitch());
    }
    for (Band& band : bands) {
        const SheetView strip = view.within(band.part);
        for (const AxisCuts& cuts : likelyCuts(AxisFeatures(band.profile), 3, pitches)) {
            if (cuts.count > 1 && (cuts.features[Feature::CutCost] > 0.9 || cuts.pitch() < kLeastBandHeight))
                continue;
            Candidate candidate = gridCandidate(strip, cuts, {.cell = band.part.h}, pictures);
            // A band may well hold one picture, and its cells' height is not known.
            candidate.features[Feature::Single] /= 2;
            candidate.features[Feature::Square] = 0;
            candidate.score = scoreOf(candidate.features);
            if (cuts.count == 1)
                for (const int pitch : pitches)
                    if (pitch >= band.profile.end) band.byPitch[pitch] = candidate;
            band.byPitch[cuts.pitch()] = std::move(candidate);
        }
        for (Candidate& candidate : looseCandidates(strip, pictures)) {
            candidate.score = scoreOf(candidate.features);
            if (candidate.leftOut.empty() &&
                (!band.byPitch.contains(kNoPitch) || candidate.score > band.byPitch[kNoPitch].score))
                band.byPitch[kNoPitch] = std::move(candidate);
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
        const double weight = std::min(band.part.h / 16.0, 1.0);
        std::vector<Path> longer;
        for (const auto& [pitch, candidate] : band.byPitch) {
            const auto scoreAfter = [&, next = pitch](const Path& path) {
                return path.score - (path.pitches.empty() || path.pitches.back() == next ? 0 : costOfChange);
            };
            Path path = *std::ranges::max_element(paths, {}, scoreAfter);
            path.score = scoreAfter(path) + weight * candidate.score;
            path.pitches.push_back(pitch);
            longer.push_back(std::move(path));
        }
        paths = std::move(longer);
    }
    return std::ranges::max_element(paths, {}, &Path::score)->pitches;
}

// Bands of one pitch, cut as one grid. It begins at `top` and may reach to `bottom`.
Candidate blockCandidate(const SheetView& view, const Rect& art, int pitch, int top, int bottom,
                         PictureFeatures& pictures) {
    std::vector<Candidate> candidates;
    const SheetView block = view.within(rectFromEdges(art.x, top, art.right(), bottom));
    if (pitch == kNoPitch) candidates = looseCandidates(block, pictures);
    AxisProfile across = profileOf(block, Axis::X), down = profileOf(block, Axis::Y);
    across.openEnd = down.openEnd = true;
    const std::vector<AxisCuts> rows = likelyCuts(AxisFeatures(down), 4, {pitch});
    for (const AxisCuts& x : likelyCuts(AxisFeatures(across), 1, {pitch}))
        for (const AxisCuts& y : rows)
            if (x.count > 1 || across.end <= pitch || candidates.empty())
                candidates.push_back(gridCandidate(block, x, y, pictures));
    return bestPart(std::move(candidates));
}

Candidate stacked(const std::vector<Candidate>& parts, const std::vector<int>& pitches,
                  PictureFeatures& pictures) {
    int blocks = 1;
    for (std::size_t i = 1; i < pitches.size(); ++i) blocks += pitches[i] != pitches[i - 1] ? 1 : 0;
    return joinedParts(parts, blocks, pictures);
}

}  // namespace

std::vector<Candidate> bandCandidates(const SheetView& view, PictureFeatures& pictures) {
    std::vector<Band> bands;
    for (const Rect& part : bandsOf(view)) bands.push_back({part});
    if (bands.size() < 2 || bands.size() > kMostBands) return {};
    explainBands(view, pictures, bands);

    std::vector<Candidate> candidates;
    std::vector<int> tried;
    for (const double costOfChange : {kChangeOfPitch, kChangeOfPitch / 4}) {
        const std::vector<int> pitches = choosePitches(bands, costOfChange);
        if (std::exchange(tried, pitches) == pitches ||
            std::ranges::count(pitches, kNoPitch) == std::ssize(pitches))
            continue;
        std::vector<Candidate> rows, blocks;
        int top = view.region.y;
        for (std::size_t i = 0, first = 0; i < bands.size(); ++i) {
            rows.push_back(bands[i].byPitch.at(pitches[i]));
            const bool last = i + 1 == bands.size();
            if (last ? first == 0 : pitches[i + 1] == pitches[i]) continue;
            const Rect art = unite(bands[first].part, bands[i].part);
            const int bottom = last ? view.region.bottom() : bands[i + 1].part.y;
            const Candidate& block =
                blocks.emplace_back(blockCandidate(view, art, pitches[i], top, bottom, pictures));
            top = std::max(art.bottom(),
                           block.frames.back().bottom() < bottom ? block.frames.back().bottom() : 0);
            first = i + 1;
        }
        if (!blocks.empty()) candidates.push_back(stacked(blocks, pitches, pictures));
        candidates.push_back(stacked(rows, pitches, pictures));
        candidates.back().features[Feature::Ragged] = 1;
        candidates.back().title = counted(std::ssize(rows), "row") + ", each cut by itself";
    }
    return candidates;
}

}  // namespace flipsheet::slice
