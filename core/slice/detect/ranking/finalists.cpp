#include "core/slice/detect/ranking/finalists.hpp"

#include <algorithm>
#include <array>

#include "core/base/yield.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kBestOfAnyKind = 8;

enum class CutKind {
    FullGrid,
    SpacedGrid,
    RoundedGrid,
    OtherGrid,
    Loose,
    Packed,
    Unpacked,
    Extruded,
    Bands,
    Single,
    End
};
constexpr std::array<int, static_cast<std::size_t>(CutKind::End)> kBestOfKind{5, 1, 1, 2, 3, 2, 2, 2, 2, 1};

CutKind cutKindOf(const Candidate& candidate) {
    const Features& features = candidate.features;
    if (candidate.frames.size() == 1) return CutKind::Single;
    if (features[Feature::Bands] > 0) return CutKind::Bands;
    if (features[Feature::Extruded] > 0) return CutKind::Extruded;
    if (features[Feature::Unpacked] > 0) return CutKind::Unpacked;
    if (candidate.loose()) return features[Feature::Parted] > 0 ? CutKind::Packed : CutKind::Loose;
    if (features[Feature::Remainder] == 0) return CutKind::FullGrid;
    if (features[Feature::EvenlySpaced] > 0) return CutKind::SpacedGrid;
    return features[Feature::Remainder] == features[Feature::RoundedDown] ? CutKind::RoundedGrid
                                                                          : CutKind::OtherGrid;
}

std::vector<Rect> picturesOf(const ArtMask& art, const std::vector<Rect>& frames) {
    std::vector<Rect> pictures;
    pictures.reserve(frames.size());
    for (const Rect& frame : frames) {
        mayYield();
        pictures.push_back(art.visible().bounds(frame));
    }
    std::ranges::sort(pictures, cornerFirst);
    return pictures;
}

// Whether the same pictures would also play the same.
bool sameSteps(const Candidate& a, const Candidate& b) {
    if (a.loose() || b.loose()) return a.loose() && b.loose();
    for (std::size_t i = 1; i < a.frames.size(); ++i)
        if (a.frames[i].corner() - a.frames[0].corner() != b.frames[i].corner() - b.frames[0].corner())
            return false;
    return true;
}

}  // namespace

bool isShattered(const Candidate& candidate, const Candidate& best) {
    return candidate.score < best.score - 8 && candidate.frames.size() > 8 * best.frames.size() + 64;
}

std::vector<Finalist> finalistsOf(const ArtMask& art, const std::vector<Candidate>& candidates) {
    // Each finalist costs a pass over the mask.
    const double hopeless = candidates[0].score - (art.size().area() > 2048 * 2048 ? 8 : 14);
    std::vector<Finalist> finalists;
    auto places = kBestOfKind;
    for (const Candidate& candidate : candidates) {
        if (candidate.score < hopeless) break;
        int& left = places[static_cast<std::size_t>(cutKindOf(candidate))];
        if ((finalists.size() >= kBestOfAnyKind && left <= 0) || isShattered(candidate, candidates[0]))
            continue;

        Finalist finalist{&candidate, picturesOf(art, candidate.frames)};
        int alike = 0;
        bool repeats = false;
        for (const Finalist& other : finalists) {
            if (other.pictures != finalist.pictures) continue;
            ++alike;
            repeats = repeats || sameSteps(*other.candidate, candidate);
        }
        if (repeats || (alike >= 3 && left <= 0)) continue;
        --left;
        finalists.push_back(std::move(finalist));
    }
    return finalists;
}

}  // namespace flipsheet::slice
