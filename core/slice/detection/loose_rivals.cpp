#include <cmath>
#include <map>

#include "core/base/limits.hpp"
#include "core/slice/cut.hpp"
#include "core/slice/detection/contacts.hpp"
#include "core/slice/detection/packing.hpp"
#include "core/slice/detection/rivals.hpp"
#include "core/slice/detection/shadows.hpp"

namespace flipsheet::slice {
namespace {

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

double interlockedShare(const std::vector<Rect>& boxes) {
    const BoxIndex index(boxes);
    int interlocked = 0;
    for (const Rect& box : boxes) {
        int met = 0;
        index.forEachIn(box, [&](int) { ++met; });
        interlocked += met > 1 ? 1 : 0;
    }
    return 1.0 * interlocked / index.size();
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
        std::ranges::sort(steps);
        const double usual = steps[steps.size() / 2];
        double astray = 0;
        for (const double step : steps) astray += std::min(10 * std::abs(step - usual) / usual, 1.0);
        least = std::min(least, astray / static_cast<double>(steps.size()));
    }
    return least;
}

// 0 if the boxes are of one size, as the cells of a tight grid are, and 1 if half of them differ.
double varietyOf(const std::vector<Rect>& boxes) {
    std::map<std::pair<int, int>, int> counts;
    int most = 0;
    for (const Rect& box : boxes) most = std::max(most, ++counts[{box.w, box.h}]);
    return std::min(2 - 2 * most / static_cast<double>(boxes.size()), 1.0);
}

// The share of sprites whose top or foot is level with that of the one before.
double levelShare(const std::vector<Rect>& frames) {
    double level = 0;
    for (std::size_t i = 1; i < frames.size(); ++i)
        level += frames[i].bottom() == frames[i - 1].bottom() || frames[i].y == frames[i - 1].y ? 1 : 0;
    return level / static_cast<double>(frames.size());
}

// Adds a rival for each way to tell the sprites among `merged` from their sparks and shadows.
void addLooseRivals(const ArtMask& art, const std::vector<Piece>& merged, const Rival& kind,
                    PictureJudge& pictures, std::vector<Rival>& rivals) {
    double allMass = 0;
    for (const Piece& piece : merged) allMass += piece.mass;
    for (const int leastSize : leastSizesFor(merged)) {
        const LooseSprites found = joinFragments(merged, leastSize);
        if (found.sprites.size() < 2 || std::ssize(found.sprites) > kMaxFrames) continue;
        Rival rival = kind;
        rival.slicing.loose.leastSize = leastSize;
        rival.leftOut = found.leftOut;
        const std::vector<Rect> boxes = boxesOf(found.sprites);
        for (const int i : readingOrder(boxes)) rival.frames.push_back(boxes[i]);
        if (std::ranges::count(rivals, rival.frames, &Rival::frames) > 0) continue;

        double kept = 0;
        for (const Piece& sprite : found.sprites) kept += sprite.mass;
        rival.terms.add(pictures.judge(rival.frames, false));
        rival.terms[Term::Loose] = 1;
        rival.terms[Term::Irregular] = irregularityOf(rival.frames) * levelShare(rival.frames);
        rival.terms[Term::Snug] = std::max(2 * packingOf(boxes, art).snugness - 1, 0.0) * varietyOf(boxes);
        rival.terms[Term::Interlocked] = std::cbrt(interlockedShare(boxes));
        rival.terms[Term::LeftOut] = std::sqrt(1 - kept / allMass);
        rivals.push_back(std::move(rival));
    }
}

// The same, also with the pieces joined as an atlas packer's rectangles would be.
void addPackedRivals(const ArtMask& art, const std::vector<Piece>& pieces, const Rival& kind,
                     PictureJudge& pictures, std::vector<Rival>& rivals) {
    if (pieces.size() < 2) return;
    addLooseRivals(art, pieces, kind, pictures, rivals);
    if (pieces.size() > 3000) return;
    const std::vector<Piece> sprites = joinFragments(pieces, typicalPiece(pieces).longerSide() / 3).sprites;
    // Dithering is a cloud of specks that no packer placed, and trying each against the others takes minutes.
    if (pieces.size() > 200 + 4 * sprites.size()) return;
    const Packing packing = packingOf(boxesOf(sprites), art);
    if (packing.snugness < 0.3) return;
    addLooseRivals(art, joinAsPacked(pieces, art, packing.padding), kind, pictures, rivals);
}

}  // namespace

std::vector<Rival> looseRivals(const Scene& scene, PictureJudge& pictures) {
    const bool whole = scene.region == scene.source.bounds();
    const std::vector<Piece> pieces =
        whole ? scene.art.pieces() : findPieces(scene.art.visible(), scene.region);
    if (std::ssize(pieces) > 4 * kMaxFrames) return {};
    std::vector<Rival> rivals;
    std::size_t lastCount = 0;
    for (const int distance : {0, 1, 2, 4, 8, 16}) {
        const std::vector<Piece> merged = mergeNearby(pieces, distance);
        if (merged.size() == 1) break;
        if (std::exchange(lastCount, merged.size()) == merged.size()) continue;
        Rival kind{.slicing = {.method = SliceMethod::Loose, .loose = {.mergeDistance = distance}}};
        addLooseRivals(scene.art, merged, kind, pictures, rivals);
    }
    return rivals;
}

std::vector<Rival> packedRivals(const Scene& scene, PictureJudge& pictures) {
    std::vector<Rival> rivals;
    const auto addWithShadows = [&](const ArtMask& bodies, const std::vector<Piece>& shadows) {
        Rival kind{.slicing = {.loose = {.mergeDistance = 0}}};
        const std::vector<Piece> unparted = mergeNearby(bodies.pieces(), 0);
        addPackedRivals(scene.art, joinShadows(unparted, shadows), kind, pictures, rivals);
        kind.terms[Term::Parted] = 1;
        for (const std::vector<Piece>& parted : partAtContacts({scene.source, bodies, scene.region}))
            if (parted.size() > unparted.size())
                addPackedRivals(scene.art, joinShadows(parted, shadows), kind, pictures, rivals);
    };
    addWithShadows(scene.art, {});
    if (const std::vector<Piece> shadows = findShadows(scene); shadows.size() >= 2)
        addWithShadows(scene.art.without(boxesOf(shadows)), shadows);
    return rivals;
}

}  // namespace flipsheet::slice
