#include "core/follow/old_art.hpp"

#include <map>

#include "core/follow/fingerprint.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::follow {
namespace {

// How far most of the pictures have moved within their cells, as they do when every cell gains a border.
std::optional<Point> commonShift(const PlacedPictures& before, const NewCut& cut) {
    std::map<std::pair<int, int>, int> votes;
    int voters = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const int now = cut.matching.newOf[i];
        if (now < 0 || before[i].print.art.empty() ||
            !sameSilhouette(before[i].print, cut.pictures[now].print))
            continue;
        const Point shift = cut.pictures[now].print.art.corner() - before[i].print.art.corner();
        ++votes[{shift.x, shift.y}];
        ++voters;
    }
    for (const auto& [shift, count] : votes)
        if (2 * count > voters && 4 * std::ptrdiff_t{count} >= std::ssize(before))
            return Point{shift.first, shift.second};
    return std::nullopt;
}

// What to add to an origin, which counts from its rectangle's corner.
Point originShift(const PlacedPicture& before, const PlacedPicture& now, bool inCells,
                  std::optional<Point> common) {
    // A picture that the artist has moved within its cell is meant to move on screen.
    if (inCells && common) return *common;
    if (inCells && before.rect.size() == now.rect.size()) return {};
    const Rect was = before.art(), is = now.art();
    if (was.empty() || is.empty()) return {(now.rect.w - before.rect.w) / 2, now.rect.h - before.rect.h};
    const bool retouchedInPlace = was.size() != is.size() && (was.x == is.x || was.right() == is.right()) &&
                                  (was.y == is.y || was.bottom() == is.bottom());
    if (retouchedInPlace) return before.rect.corner() - now.rect.corner();
    return now.print.art.corner() - before.print.art.corner() + Point{(is.w - was.w) / 2, is.h - was.h};
}

Sprite fittedTo(Sprite sprite, const PlacedPicture& before, const PlacedPicture& now, const Image& keyed,
                Point shift) {
    // An atlas's trimmed or turned picture keeps the size that its definition gave it.
    const bool keepsSize = sprite.turn != Turn::None || !sprite.untrimmed.empty();
    const Rect sameSize = before.rect.moved(now.rect.corner() + shift - before.rect.corner());
    if (keepsSize && sameSize.contains(now.art()) && keyed.bounds().contains(sameSize)) {
        sprite.rect = sameSize;
    } else {
        sprite.rect = now.rect;
        if (sprite.turn == Turn::None) sprite.origin = sprite.origin + toVec2(shift);
        if (sprite.turn == Turn::None && keepsSize)
            sprite.untrimmed = unite(sprite.untrimmed.moved(shift), rectOf(now.rect.size()));
    }
    sprite.fingerprint = sprite.rect == now.rect ? now.print : fingerprintOf(keyed, sprite.rect);
    sprite.vanished = false;
    return sprite;
}

}  // namespace

OldArt oldArtOf(const Document& doc, const Sheet& sheet, const NewPixels& pixels) {
    std::map<std::array<int, 4>, std::size_t> known;
    std::vector<std::vector<Sprite>> sharing, vanished;
    std::vector<Rect> rects;
    for (const Sprite& sprite : doc.sprites) {
        if (sprite.sheet != sheet.id) continue;
        if (sprite.vanished) {
            vanished.push_back({sprite});
            continue;
        }
        const Rect& rect = sprite.rect;
        const auto [entry, isFirst] = known.try_emplace({rect.x, rect.y, rect.w, rect.h}, rects.size());
        if (isFirst) {
            rects.push_back(rect);
            sharing.emplace_back();
        }
        sharing[entry->second].push_back(sprite);
    }
    OldArt old;
    const auto add = [&](std::vector<Sprite> sprites, int line) {
        const Sprite& sprite = sprites[0];
        // Without a fingerprint, all that is known of a picture is its place.
        const bool taken = sprite.fingerprint.hash != 0;
        if (!taken && line < 0) return;
        old.pictures.push_back(
            {sprite.rect, taken ? sprite.fingerprint : fingerprintOf(pixels.keyed, sprite.rect), line});
        old.byHand.push_back(sprite.pinned ||
                             (sheet.slicing.method == SliceMethod::Given && pixels.cells.empty()));
        old.sprites.push_back(std::move(sprites));
    };
    const Grouping grouping = !pixels.cells.empty()                      ? Grouping::Sheet
                              : sheet.slicing.grouping == Grouping::Auto ? Grouping::Rows
                                                                         : sheet.slicing.grouping;
    slice::Groups lines = rects.empty() ? slice::Groups{} : slice::groupRects(pixels.mask, rects, grouping);
    if (lines.size() == rects.size() && !rects.empty()) lines = {slice::readingOrder(rects)};
    for (int line = 0; line < std::ssize(lines); ++line)
        for (const int i : lines[line]) add(std::move(sharing[i]), line);
    for (std::vector<Sprite>& sprites : vanished) add(std::move(sprites), -1);
    return old;
}

Document fitOldSprites(Document doc, const OldArt& old, const NewCut& cut, const Image& keyed) {
    const std::optional<Point> common = commonShift(old.pictures, cut);
    for (std::size_t i = 0; i < old.pictures.size(); ++i) {
        const PlacedPicture& before = old.pictures[i];
        const int match = cut.matching.newOf[i];
        for (Sprite sprite : old.sprites[i]) {
            if (match < 0) {
                sprite.vanished = true;
                doc.sprites.put(std::move(sprite));
                continue;
            }
            const PlacedPicture& now = cut.pictures[match];
            const bool inCell = cut.inCells && now.line >= 0 && !sprite.pinned;
            const Point shift =
                originShift(before, now, inCell || now.line < 0, inCell ? common : std::nullopt);
            doc.sprites.put(fittedTo(std::move(sprite), before, now, keyed, shift));
        }
    }
    return doc;
}

}  // namespace flipsheet::follow
