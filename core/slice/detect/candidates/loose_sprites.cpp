#include <cmath>

#include "core/base/limits.hpp"
#include "core/slice/detect/atlas/unpacking.hpp"
#include "core/slice/detect/candidates/atlas_spacing.hpp"
#include "core/slice/detect/candidates/candidates.hpp"
#include "core/slice/detect/candidates/contacts.hpp"
#include "core/slice/detect/candidates/gutters.hpp"
#include "core/slice/detect/candidates/rising_sparks.hpp"
#include "core/slice/detect/candidates/shadows.hpp"
#include "core/slice/radix_sort.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::slice {
namespace {

constexpr std::size_t kMostPiecesToRejoin = 3000;

// None if they are too many to be sprites.
std::vector<Piece> piecesIn(const SheetView& view) {
    std::vector<Piece> pieces =
        view.region == view.source.bounds() ? view.art.pieces() : findPieces(view.art.visible(), view.region);
    if (std::ssize(pieces) > 4 * kMaxFrames) pieces.clear();
    return pieces;
}

// Least sizes that part the pieces differently: at a quarter, a half and so on of a typical body.
std::vector<int> leastSizesFor(const std::vector<Piece>& pieces) {
    const int body = typicalPiece(pieces).longerSide();
    std::vector<int> sizes;
    std::ptrdiff_t lastCount = -1;
    for (const int size : {std::min(LooseSettings{}.leastSize, body), body / 4, body / 2, body * 7 / 10}) {
        const auto count =
            std::ranges::count_if(pieces, [&](const Piece& piece) { return piece.longerSide() < size; });
        if (count > lastCount) sizes.push_back(size);
        lastCount = std::max(lastCount, count);
    }
    return sizes;
}

double overlappingShare(const BoxIndex& index) {
    int overlapping = 0;
    for (const Rect& box : index.boxes()) {
        int met = 0;
        index.forEachIn(box, [&](int) { ++met; });
        overlapping += met > 1 ? 1 : 0;
    }
    return 1.0 * overlapping / index.size();
}

// How far the steps from one sprite to the next in its row are from any one pitch, from 0 to 1.
double irregularityOf(const std::vector<Rect>& frames) {
    double least = 1;
    // By left edges, centres and right edges, since art may keep its place by any of them.
    for (const double anchor : {0.0, 0.5, 1.0}) {
        std::vector<double> steps;
        for (std::size_t i = 1; i < frames.size(); ++i)
            if (const Rect &a = frames[i - 1], &b = frames[i]; b.x >= a.right())
                steps.push_back(b.x - a.x + anchor * (b.w - a.w));
        if (steps.size() < 2) return 0;
        radixSort(steps, [](double step) { return static_cast<std::uint32_t>(2 * step); });
        const double usual = steps[steps.size() / 2];
        double deviation = 0;
        for (const double step : steps) deviation += std::min(10 * std::abs(step - usual) / usual, 1.0);
        least = std::min(least, deviation / static_cast<double>(steps.size()));
    }
    return least;
}

// The share of sprites whose top or foot is level with that of the one before.
double levelShare(const std::vector<Rect>& frames) {
    double level = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        level += frames[i].bottom() == frames[i - 1].bottom() || frames[i].y == frames[i - 1].y ? 1 : 0;
    return level / static_cast<double>(frames.size());
}

std::vector<Rect> inReadingOrder(const std::vector<Rect>& boxes) {
    std::vector<Rect> frames;
    for (const int i : readingOrder(boxes)) frames.push_back(boxes[i]);
    return frames;
}

void measureLoose(const ArtMask& art, PictureFeatures& pictures, Candidate& candidate) {
    const std::vector<Rect>& frames = candidate.frames;
    candidate.features.add(pictures.measure(frames, false));
    candidate.features[Feature::Loose] = 1;
    candidate.features[Feature::Irregular] = irregularityOf(frames) * levelShare(frames);
    const BoxIndex index(frames);
    if (const double tightness = 2 * atlasSpacingOf(index, art).tightness - 1; tightness > 0)
        candidate.features[Feature::TightlyPacked] = tightness * varietyOf(frames);
    candidate.features[Feature::Overlapping] = std::cbrt(overlappingShare(index));
}

// Adds a candidate for each way to tell the sprites among `merged` from their sparks and shadows.
void addLooseCandidates(const ArtMask& art, const std::vector<Piece>& merged, const Candidate& kind,
                        PictureFeatures& pictures, std::vector<Candidate>& candidates) {
    double allMass = 0;
    for (const Piece& piece : merged) allMass += piece.mass;
    for (const int leastSize : leastSizesFor(merged)) {
        const LooseSprites found = joinFragments(merged, leastSize);
        if (found.sprites.size() < 2 || std::ssize(found.sprites) > kMaxFrames) continue;
        Candidate candidate = kind;
        candidate.slicing.loose.leastSize = leastSize;
        candidate.leftOut = found.leftOut;
        candidate.frames = inReadingOrder(boxesOf(found.sprites));
        if (std::ranges::count(candidates, candidate.frames, &Candidate::frames) > 0) continue;

        double kept = 0;
        for (const Piece& sprite : found.sprites) kept += sprite.mass;
        measureLoose(art, pictures, candidate);
        candidate.features[Feature::LeftOut] = std::sqrt(1 - kept / allMass);
        candidates.push_back(std::move(candidate));
    }
}

// The same, also with the pieces joined as an atlas packer's rectangles would be.
void addPackedCandidates(const ArtMask& art, const std::vector<Piece>& pieces, const Candidate& kind,
                         PictureFeatures& pictures, std::vector<Candidate>& candidates) {
    if (pieces.size() < 2) return;
    addLooseCandidates(art, pieces, kind, pictures, candidates);
    if (pieces.size() > kMostPiecesToRejoin) return;
    const std::vector<Piece> sprites = joinFragments(pieces, typicalPiece(pieces).longerSide() / 3).sprites;
    // Dithering is a cloud of specks that no packer placed, and trying each against the others takes minutes.
    if (pieces.size() > 200 + 4 * sprites.size()) return;
    const AtlasSpacing spacing = atlasSpacingOf(BoxIndex(boxesOf(sprites)), art);
    if (spacing.tightness < 0.3) return;
    addLooseCandidates(art, joinAsPacked(pieces, art, spacing.padding), kind, pictures, candidates);
}

void addUnpacked(const ArtMask& art, const Unpacking& unpacking, bool isExtruded, PictureFeatures& pictures,
                 std::vector<Candidate>& candidates) {
    if (unpacking.sprites.size() < 2) return;
    const std::vector<Rect> frames = inReadingOrder(unpacking.sprites);
    auto same = std::ranges::find_if(
        candidates, [&](const Candidate& other) { return other.loose() && other.frames == frames; });
    if (same == candidates.end()) {
        same = candidates.insert(same, {.slicing = {.loose = {.mergeDistance = 0}}, .frames = frames});
        measureLoose(art, pictures, *same);
    }
    Features& features = same->features;
    features[Feature::Unpacked] =
        std::max(features[Feature::Unpacked], unpacking.certainty * varietyOf(frames));
    if (isExtruded) features[Feature::Extruded] = std::max(features[Feature::Extruded], unpacking.certainty);
}

}  // namespace

std::vector<Candidate> usualLooseCandidates(const SheetView& view, PictureFeatures& pictures) {
    const Candidate kind{.slicing = {.method = SliceMethod::Loose}};
    std::vector<Candidate> candidates;
    if (std::vector<Piece> pieces = piecesIn(view); !pieces.empty())
        addLooseCandidates(view.art, mergeNearby(std::move(pieces), kind.slicing.loose.mergeDistance), kind,
                           pictures, candidates);
    return candidates;
}

std::vector<Candidate> looseCandidates(const SheetView& view, PictureFeatures& pictures) {
    const bool whole = view.region == view.source.bounds();
    const std::vector<Piece> pieces = piecesIn(view);
    if (pieces.empty()) return {};
    std::vector<Candidate> candidates;
    std::size_t lastCount = 0;
    const std::vector<Piece> apart = mergeNearby(pieces, 0);
    for (const int distance : {0, 1, 2, 4, 8, 16}) {
        const std::vector<Piece> merged = distance == 0 ? apart : mergeNearby(pieces, distance);
        if (merged.size() == 1) break;
        if (std::exchange(lastCount, merged.size()) == merged.size()) continue;
        Candidate kind{.slicing = {.method = SliceMethod::Loose, .loose = {.mergeDistance = distance}}};
        addLooseCandidates(view.art, merged, kind, pictures, candidates);
    }
    // No setting gives these.
    if (whole && pieces.size() <= kMostPiecesToRejoin) {
        for (const std::vector<Piece>& joined : {joinRisingSparks(apart), joinBetweenGutters(apart)})
            if (joined.size() < apart.size())
                addLooseCandidates(view.art, joined, {.slicing = {.loose = {.mergeDistance = 0}}}, pictures,
                                   candidates);
    }
    return candidates;
}

std::vector<Candidate> packedCandidates(const SheetView& view, PictureFeatures& pictures) {
    std::vector<Candidate> candidates;
    const auto addWithShadows = [&](const ArtMask& bodies, const std::vector<Piece>& shadows) {
        Candidate kind{.slicing = {.loose = {.mergeDistance = 0}}};
        const std::vector<Piece> unparted = mergeNearby(bodies.pieces(), 0);
        addPackedCandidates(view.art, joinShadows(unparted, shadows), kind, pictures, candidates);
        kind.features[Feature::Parted] = 1;
        for (const std::vector<Piece>& parted : partAtContacts({view.source, bodies, view.region}))
            if (parted.size() > unparted.size())
                addPackedCandidates(view.art, joinShadows(parted, shadows), kind, pictures, candidates);
    };
    addWithShadows(view.art, {});
    if (const std::vector<Piece> shadows = findShadows(view); shadows.size() >= 2)
        addWithShadows(view.art.without(boxesOf(shadows)), shadows);
    return candidates;
}

void addUnpackedCandidates(const SheetView& view, PictureFeatures& pictures,
                           std::vector<Candidate>& candidates) {
    if (isTooLargeToUnpack(view.art)) return;
    for (const Unpacking& unpacking : unpackAtlas(view.art))
        addUnpacked(view.art, unpacking, false, pictures, candidates);
    for (const Unpacking& unpacking : unpackExtrudedAtlas(view))
        addUnpacked(view.art, unpacking, true, pictures, candidates);
}

}  // namespace flipsheet::slice
