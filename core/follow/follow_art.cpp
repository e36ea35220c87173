#include "core/follow/follow_art.hpp"

#include <map>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/update.hpp"
#include "core/follow/file_timing.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/follow/joining.hpp"
#include "core/follow/unmatched.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/detect.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::follow {
namespace {

// The sheet's pictures as they were. Sprites with the same rectangle share one.
struct OldArt {
    PlacedPictures pictures{};
    std::vector<std::vector<Sprite>> sprites{};
    std::vector<bool> byHand{};
};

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

void fitOldSprites(const OldArt& old, const NewCut& cut, const Image& keyed, Followed& followed) {
    const std::optional<Point> common = commonShift(old.pictures, cut);
    ArtChanges& changes = followed.changes;
    for (std::size_t i = 0; i < old.pictures.size(); ++i) {
        const PlacedPicture& before = old.pictures[i];
        const int match = cut.matching.newOf[i];
        for (Sprite sprite : old.sprites[i]) {
            if (match < 0) {
                if (!std::exchange(sprite.vanished, true)) changes.vanished.push_back(sprite.id);
                followed.doc.sprites.put(std::move(sprite));
                continue;
            }
            const PlacedPicture& now = cut.pictures[match];
            const bool inCell = cut.inCells && now.line >= 0 && !sprite.pinned;
            const Point shift =
                originShift(before, now, inCell || now.line < 0, inCell ? common : std::nullopt);
            Sprite fitted = fittedTo(sprite, before, now, keyed, shift);
            if (now.print.hash != before.print.hash)
                changes.retouched.push_back(sprite.id);
            else if (sprite.vanished || fitted.rect != sprite.rect || now.art() != before.art())
                changes.moved.push_back(sprite.id);
            followed.doc.sprites.put(std::move(fitted));
        }
    }
}

// Which of the cut's pictures are new. A definition may have used only some of its sheet, so there the
// rest counts only where the canvas has grown or a picture has made way.
std::vector<bool> findAdded(const Document& doc, const Sheet& sheet, const OldArt& old, const NewCut& cut,
                            bool animated) {
    const slice::BoxIndex oldPlaces(slice::rectsOf(old.pictures)), excluded(sheet.slicing.excluded);
    const bool usesAll =
        animated || sheet.slicing.method != SliceMethod::Given ||
        std::ranges::any_of(doc.clips, [&](const Clip& clip) { return clip.slicedFrom == sheet.id; });
    std::vector<bool> added(cut.pictures.size());
    auto room = kMaxFrames - static_cast<std::int64_t>(frameCount(doc));
    for (std::size_t i = 0; i < added.size() && room > 0; ++i) {
        if (cut.matching.oldOf[i] >= 0) continue;
        const Rect art = cut.pictures[i].print.art.empty() ? cut.pictures[i].rect : cut.pictures[i].art();
        bool wanted =
            usesAll || oldPlaces.anyIn(art) || (!sheet.size.empty() && !rectOf(sheet.size).contains(art));
        excluded.forEachIn(art, [&](int region) {
            wanted = wanted && 2 * intersect(excluded[region], art).area() <= art.area();
        });
        added[i] = wanted;
        room -= wanted ? 1 : 0;
    }
    return added;
}

// Makes sprites of the added pictures. Each takes its origin's tuning from the nearest old one.
std::vector<SpriteLine> addSprites(SheetId sheet, const OldArt& old, const NewCut& cut,
                                   const std::vector<bool>& added, Followed& followed) {
    const auto spriteAt = [&](std::size_t i) {
        const int before = cut.matching.oldOf[i];
        return before < 0 || before == kCoveredPicture ? nullptr
                                                       : followed.doc.sprites.find(old.sprites[before][0].id);
    };
    const PlacedPictures& pictures = cut.pictures;
    std::vector<SpriteLine> lines;
    Vec2 tuning;
    const auto takeTuning = [&](std::size_t i) {
        const Sprite* sprite = spriteAt(i);
        if (sprite != nullptr && sprite->rect == pictures[i].rect && sprite->turn == Turn::None)
            tuning = sprite->origin - cut.origins[i];
        return sprite != nullptr;
    };
    for (std::size_t i = 0; i < pictures.size() && pictures[i].line >= 0; ++i) {
        const Rect& rect = pictures[i].rect;
        if (i == 0 || pictures[i - 1].line != pictures[i].line) {
            lines.emplace_back();
            for (std::size_t first = i; first < pictures.size() && pictures[first].line == pictures[i].line;
                 ++first)
                if (takeTuning(first)) break;
        }
        const bool startsRow = i > 0 && rect.x < pictures[i - 1].rect.x;
        if (takeTuning(i)) lines.back().push_back({spriteAt(i)->id, false, startsRow});
        if (!added[i]) continue;
        const SpriteId id = followed.doc.sprites.add({.sheet = sheet,
                                                      .rect = rect,
                                                      .origin = cut.origins[i] + tuning,
                                                      .fingerprint = pictures[i].print});
        followed.changes.added.push_back(id);
        lines.back().push_back({id, true, startsRow});
    }
    return lines;
}

// The sheet's keys, unless the new art has another background.
Keying keyingFor(const Sheet& sheet, const Document& doc, const Image& source) {
    bool hadBackground = !sheet.keying.colors.empty();
    for (const Sprite& sprite : doc.sprites)
        hadBackground = hadBackground || (sprite.sheet == sheet.id && sprite.fingerprint.hash != 0 &&
                                          sprite.fingerprint.art.size() != sprite.rect.size());
    const auto isBackground = [&](Rgba pixel) {
        return pixel.a == 0 || std::ranges::any_of(sheet.keying.colors, [&](Rgba key) {
                   return slice::colorDistance(pixel, key) <= sheet.keying.tolerance;
               });
    };
    return !hadBackground || std::ranges::any_of(source.pixels(), isBackground)
               ? sheet.keying
               : slice::detectBackground(source);
}

Slicing slicingAfter(const Sheet& sheet, const NewCut& cut) {
    Slicing slicing = sheet.slicing;
    if (slicing.method != SliceMethod::Given && !cut.pictures.empty()) {
        slicing = cut.slicing;
        slicing.grouping = sheet.slicing.grouping;
        slicing.excluded = sheet.slicing.excluded;
    }
    // A region that a frame has moved into is excluded no longer.
    std::vector<Rect> kept;
    for (const int now : cut.matching.newOf)
        if (now >= 0) kept.push_back(cut.pictures[now].art());
    const slice::BoxIndex frames(std::move(kept));
    std::erase_if(slicing.excluded, [&](const Rect& region) {
        bool entered = false;
        frames.forEachIn(region, [&](int i) { entered = entered || region.contains(frames[i]); });
        return entered;
    });
    return slicing;
}

Followed followPixels(Document doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                      Progress& progress) {
    if (doc.sheet(sheet) == nullptr) return {std::move(doc)};
    const Sheet before = *doc.sheet(sheet);
    const Keying keying = cells.empty() ? keyingFor(before, doc, source) : before.keying;
    const Image withoutKeys = keying.colors.empty() ? Image() : removeBackground(source, keying);
    const Image& keyed = keying.colors.empty() ? source : withoutKeys;
    const std::uint64_t hash = contentHashOf(keyed);
    Followed followed{edit::updateSheet(doc, sheet, [&](Sheet& edited) {
        edited.size = keyed.size();
        edited.contentHash = hash;
        edited.keying = keying;
    })};
    const bool neverMeasured =
        before.contentHash == 0 && (before.size.empty() || before.size == keyed.size());
    if (hash == before.contentHash || neverMeasured) return followed;

    const slice::ArtMask mask(keyed);
    const NewPixels pixels{keyed, mask, cells};
    const OldArt old = oldArtOf(doc, before, pixels);
    if (!progress.report(0.2)) return {std::move(doc)};
    NewCut cut = cutNewArt(before, old.pictures, pixels, progress);
    if (!progress.report(0.8)) return {std::move(doc)};
    if (cells.empty()) findUnmatched(old.pictures, old.byHand, keyed, cut);
    matchPlaces(old.pictures, cut.pictures, cut.matching);

    fitOldSprites(old, cut, keyed, followed);
    const std::vector<SpriteLine> lines =
        addSprites(sheet, old, cut, findAdded(doc, before, old, cut, !cells.empty()), followed);
    Document& result = followed.doc;
    // An atlas's order means nothing.
    if (before.slicing.method != SliceMethod::Given || !cells.empty()) {
        std::unordered_map<SpriteId, int> ranks;
        for (int i = 0; i < std::ssize(old.sprites); ++i) ranks[old.sprites[i][0].id] = i;
        result = followNewOrder(std::move(result), lines, ranks);
    }
    result = joinAddedSprites(std::move(result), sheet, lines);
    result = edit::updateSheet(std::move(result), sheet,
                               [&](Sheet& edited) { edited.slicing = slicingAfter(before, cut); });
    progress.report(1);
    return followed;
}

}  // namespace

Document withFingerprints(Document doc, const SheetImages& images) {
    std::map<SheetId, std::vector<Sprite>> lacking;
    for (const Sprite& sprite : doc.sprites)
        if (sprite.fingerprint.hash == 0 && !sprite.vanished) lacking[sprite.sheet].push_back(sprite);
    for (Shared<Sheet>& sheet : doc.sheets) {
        if (!sheet->size.empty() && sheet->contentHash != 0 && !lacking.contains(sheet->id)) continue;
        const Result<ImageRef> image = images(*sheet);
        if (!image || *image == nullptr) continue;
        const Image& keyed = **image;
        sheet.update([&](Sheet& edited) {
            if (edited.size.empty()) edited.size = keyed.size();
            if (edited.contentHash == 0) edited.contentHash = contentHashOf(keyed);
        });
        for (Sprite& sprite : lacking[sheet->id]) {
            sprite.fingerprint = fingerprintOf(keyed, sprite.rect);
            doc.sprites.put(std::move(sprite));
        }
    }
    return doc;
}

std::string describe(const ArtChanges& changes) {
    std::string text;
    for (const auto& [sprites, verb] : {std::pair(&changes.added, "added"),
                                        {&changes.moved, "moved"},
                                        {&changes.retouched, "retouched"},
                                        {&changes.retimed, "retimed"},
                                        {&changes.vanished, "vanished"}}) {
        if (sprites->empty()) continue;
        text +=
            text.empty() ? counted(std::ssize(*sprites), "frame") : ", " + std::to_string(sprites->size());
        text.append(" ").append(verb);
    }
    return text.empty() ? "no frame changed" : text;
}

Followed followArt(Document doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                   Progress& progress, const FileTiming& timing) {
    Followed followed = followPixels(std::move(doc), sheet, source, cells, progress);
    if (progress.cancelled()) return followed;
    followFileTiming(followed, sheet, cells, timing);
    if (!followed.changes.empty()) followed.doc = edit::refreshMirrors(std::move(followed.doc));
    return followed;
}

}  // namespace flipsheet::follow
