#include "core/slice/detect/atlas/unpacking.hpp"

#include <array>
#include <bitset>
#include <utility>

#include "core/base/yield.hpp"
#include "core/slice/detect/atlas/extrusion.hpp"
#include "core/slice/detect/atlas/slot_search.hpp"

namespace flipsheet::slice {
namespace {

constexpr Size kLargestAtlas{4096, 4096};
constexpr int kWidestPadding = 12;
constexpr std::size_t kMostSpecks = 20'000, kMostPieces = 1000;
constexpr int kWidestTried = 3;
constexpr double kLeastRestingShare = 0.55;

// Each round searches longer, in fewer ways, and asks more of what it finds.
struct Round {
    std::size_t searches = 0;
    int movesForEachPiece = 0;
    double leastRestingShare = 0;
};
constexpr Round kRounds[] = {{10, 10, 0.4}, {4, 40, 0.5}, {2, 300, kLeastRestingShare}};

// The lesser of the two neighbouring gaps that most often part a piece from one to its left or above it.
int commonestGap(const std::vector<Piece>& pieces) {
    const BoxIndex boxes(boxesOf(pieces));
    const int reach = typicalPiece(pieces).longerSide();
    std::array<int, kWidestPadding + 1> votes{};
    for (int i = 0; i < boxes.size(); i += boxes.size() / 200 + 1) {
        const Rect& box = boxes[i];
        std::bitset<kWidestPadding + 1> left, above;
        boxes.forEachIn(box.grown(std::max(reach, kWidestPadding + 1)), [&](int other) {
            if (const int gap = box.x - boxes[other].right(); gap >= 0 && gap <= kWidestPadding)
                left.set(gap);
            if (const int gap = box.y - boxes[other].bottom(); gap >= 0 && gap <= kWidestPadding)
                above.set(gap);
        });
        for (int gap = 0; gap <= kWidestPadding; ++gap)
            votes[gap] += (left[gap] ? box.h : 0) + (above[gap] ? box.w : 0);
    }
    for (int gap = 0; gap < kWidestPadding; ++gap) votes[gap] += votes[gap + 1];
    return static_cast<int>(std::ranges::max_element(votes) - votes.begin());
}

// The pieces as each of the likely paddings joins them. At a little more than the packer's, its slots mostly
// run together, so the widest that leave them apart are likely too.
std::vector<std::vector<Piece>> atLikelyPaddings(std::vector<Piece> pieces) {
    Rect extent;
    for (const Piece& piece : pieces) extent = unite(extent, piece.box);
    if (pieces.size() > kMostSpecks || std::max(extent.x, extent.y) > kWidestPadding) return {};
    const auto fillsSheet = [&](const Piece& piece) { return 2 * piece.box.area() > extent.area(); };
    std::vector<std::vector<Piece>> byPadding, likely;
    for (int padding = 0; padding <= kWidestPadding; ++padding) {
        mayYield();
        pieces = padAndJoin(std::move(pieces), padding == 0 ? 0 : 1);
        if (pieces.size() < 3 || std::ranges::any_of(pieces, fillsSheet)) break;
        byPadding.push_back(pieces);
    }
    if (byPadding.empty() || byPadding.back().size() > kMostPieces) return {};
    const int commonest = commonestGap(byPadding.front()), count = static_cast<int>(byPadding.size());
    for (int padding = 0; padding < count; ++padding) {
        const bool isWidest = count <= kWidestPadding && padding >= count - kWidestTried;
        const bool isCommon = padding == commonest || padding == commonest + 1;
        if ((isWidest || isCommon) && byPadding[padding].size() <= kMostPieces)
            likely.push_back(std::move(byPadding[padding]));
    }
    return likely;
}

double certaintyOf(const SlotSearch& search) {
    return (search.restingShare() - kLeastRestingShare) / (1 - kLeastRestingShare);
}

Unpacking unpackingOf(const SlotSearch& search, const ArtMask& art) {
    const BoxIndex slots(search.boxes());
    std::vector<Piece> sprites(slots.boxes().size());
    for (const Piece& piece : art.pieces())
        slots.forEachIn({piece.box.x, piece.box.y, 1, 1}, [&](int i) { sprites[i].absorb(piece); });
    std::erase_if(sprites, [](const Piece& sprite) { return sprite.mass == 0; });
    return {boxesOf(sprites), certaintyOf(search)};
}

// The best few, of pieces at several paddings.
std::vector<SlotSearch> searchSlots(const std::vector<std::vector<Piece>>& paddings) {
    std::vector<SlotSearch> searches;
    for (const std::vector<Piece>& pieces : paddings)
        for (const int slack : {0, 1}) searches.emplace_back(pieces, slack);
    for (const Round& round : kRounds) {
        while (searches.size() > round.searches) searches.pop_back();
        for (SlotSearch& search : searches) search.anneal(round.movesForEachPiece);
        std::erase_if(searches, [&](const SlotSearch& search) {
            return search.restingShare() <= round.leastRestingShare;
        });
        std::ranges::stable_sort(searches, std::greater{}, &SlotSearch::score);
        // Where every piece is a sprite, there is nothing more to find.
        if (!searches.empty() && !searches.front().joinsAny() &&
            searches.front().restingShare() > kLeastRestingShare)
            return {searches.front()};
    }
    return searches;
}

}  // namespace

bool isTooLargeToUnpack(const ArtMask& art) {
    return art.size().area() > kLargestAtlas.area() ||
           std::cmp_greater(countBodies(art.pieces()), kMostPieces);
}

std::vector<Unpacking> unpackAtlas(const ArtMask& art) {
    // A packer counts the faintest pixels too, unless they lie all over the sheet.
    std::vector<std::vector<Piece>> paddings =
        atLikelyPaddings(art.mayGlow() ? findPieces(art.faint(), rectOf(art.size())) : art.pieces());
    if (paddings.empty() && art.mayGlow()) paddings = atLikelyPaddings(art.pieces());
    std::vector<Unpacking> unpackings;
    for (const SlotSearch& search : searchSlots(paddings)) unpackings.push_back(unpackingOf(search, art));
    return unpackings;
}

std::vector<Unpacking> unpackExtrudedAtlas(const SheetView& view) {
    const std::vector<Piece> pieces = extrudedPieces(view, kMostSpecks);
    if (pieces.size() < 3 || pieces.size() > kMostPieces) return {};
    std::vector<Unpacking> unpackings;
    for (const SlotSearch& search : searchSlots({pieces})) {
        std::vector<Rect> sprites = withoutExtrusions(view, search.boxes());
        if (sprites == search.boxes()) continue;
        for (Rect& sprite : sprites) sprite = view.art.visible().bounds(sprite);
        std::erase_if(sprites, [](const Rect& sprite) { return sprite.empty(); });
        unpackings.push_back({std::move(sprites), certaintyOf(search)});
    }
    return unpackings;
}

}  // namespace flipsheet::slice
