#include "core/follow/rematch.hpp"

#include "core/base/limits.hpp"
#include "core/edit/update.hpp"
#include "core/follow/canvas.hpp"
#include "core/follow/find_transform.hpp"
#include "core/follow/fingerprint.hpp"
#include "core/follow/joining.hpp"
#include "core/follow/old_art.hpp"
#include "core/follow/recognition.hpp"
#include "core/follow/unmatched.hpp"
#include "core/slice/box_index.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::follow {
namespace {

// Which of the cut's pictures are new. A definition may have used only some of its sheet, so there the
// rest counts only where the canvas has grown or a picture has made way.
std::vector<bool> findAdded(const Document& doc, const Sheet& sheet, const OldArt& old, const NewCut& cut,
                            const Rect& oldCanvas, bool animated) {
    const slice::BoxIndex oldPlaces(slice::rectsOf(old.pictures)), excluded(sheet.slicing.excluded);
    const bool usesAll =
        animated || sheet.slicing.method != SliceMethod::Given ||
        std::ranges::any_of(doc.clips, [&](const Clip& clip) { return clip.slicedFrom == sheet.id; });
    std::vector<bool> added(cut.pictures.size());
    auto room = kMaxFrames - static_cast<std::int64_t>(frameCount(doc));
    for (std::size_t i = 0; i < added.size() && room > 0; ++i) {
        if (cut.matching.oldOf[i] >= 0) continue;
        const Rect art = cut.pictures[i].print.art.empty() ? cut.pictures[i].rect : cut.pictures[i].art();
        bool wanted = usesAll || oldPlaces.anyIn(art) || (!oldCanvas.empty() && !oldCanvas.contains(art));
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
                                   const std::vector<bool>& added, Document& doc) {
    const auto spriteAt = [&](std::size_t i) {
        const int before = cut.matching.oldOf[i];
        return before < 0 || before == kCoveredPicture ? nullptr
                                                       : doc.sprites.find(old.sprites[before][0].id);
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
        const SpriteId id = doc.sprites.add({.sheet = sheet,
                                             .rect = rect,
                                             .origin = cut.origins[i] + tuning,
                                             .fingerprint = pictures[i].print});
        lines.back().push_back({id, true, startsRow});
    }
    return lines;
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

// The project moved with its art, with room in the grid for the cells that now come before the first.
Document movedWithArt(const Document& before, SheetId sheet, const Image& keyed, const Transform& transform) {
    Document doc = transformed(before, sheet, transform);
    for (const Sprite& was : before.sprites) {
        if (transform.scale() == 1 || was.sheet != sheet ||
            !holdsPicture(keyed, transform, {was.rect, was.fingerprint}))
            continue;
        Sprite sprite = *doc.sprites.find(was.id);
        sprite.fingerprint = fingerprintOf(keyed, sprite.rect);
        doc.sprites.put(std::move(sprite));
    }
    const bool overhangs = gridOverhangs(doc, *doc.sheet(sheet), keyed.size());
    const Vec2 gained = transform.of(Point{});
    const auto extend = [](int& offset, int pitch, double room) {
        if (pitch > 0 && room > 0) offset -= static_cast<int>(room) / pitch * pitch;
    };
    return edit::updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
        Grid& grid = edited.slicing.grid;
        grid.overhangs = overhangs;
        extend(grid.offset.x, grid.cell.w + grid.gap.x, gained.x);
        extend(grid.offset.y, grid.cell.h + grid.gap.y, gained.y);
    });
}

// The project at the scale of the new pictures, each of which stands for the old one of its number.
Document scaledToCut(Document doc, SheetId sheet, const OldArt& old, const NewCut& cut,
                     const Transform& scaling) {
    doc = transformed(std::move(doc), sheet, scaling);
    for (std::size_t i = 0; i < cut.pictures.size(); ++i) {
        for (const Sprite& was : old.sprites[i]) {
            Sprite sprite = *doc.sprites.find(was.id);
            const Rect art = std::exchange(sprite.fingerprint, cut.pictures[i].print).art;
            sprite.fingerprint.art.x = art.x;
            sprite.fingerprint.art.y = art.y;
            doc.sprites.put(std::move(sprite));
        }
    }
    return doc;
}

// On a flipped sheet even an equal picture is another frame, which faced the other way.
void keepOnlyEqualPairs(const PlacedPictures& before, NewCut& cut, bool flipped) {
    for (std::size_t i = 0; i < before.size(); ++i) {
        int& match = cut.matching.newOf[i];
        if (match >= 0 &&
            (cut.pictures[match].print.hash != before[i].print.hash || (flipped && before[i].line >= 0)))
            cut.matching.oldOf[std::exchange(match, -1)] = -1;
    }
}

Document followCut(Document doc, const Sheet& sheet, const OldArt& old, const NewCut& cut,
                   const NewPixels& pixels, const Rect& oldCanvas) {
    const bool animated = !pixels.cells.empty();
    const std::vector<bool> added = findAdded(doc, sheet, old, cut, oldCanvas, animated);
    doc = fitOldSprites(std::move(doc), old, cut, pixels.keyed);
    const std::vector<SpriteLine> lines = addSprites(sheet.id, old, cut, added, doc);
    // An atlas's order means nothing.
    if (sheet.slicing.method != SliceMethod::Given || animated) {
        std::unordered_map<SpriteId, int> ranks;
        for (int i = 0; i < std::ssize(old.sprites); ++i) ranks[old.sprites[i][0].id] = i;
        doc = followNewOrder(std::move(doc), lines, ranks);
    }
    return edit::updateSheet(joinAddedSprites(std::move(doc), sheet.id, lines), sheet.id,
                             [&](Sheet& edited) { edited.slicing = slicingAfter(sheet, cut); });
}

Rematched rematchPictures(Document doc, SheetId id, const NewPixels& pixels, const Rect& oldCanvas,
                          bool mayScale, Progress& progress) {
    const Sheet sheet = *doc.sheet(id);
    const OldArt old = oldArtOf(doc, sheet, pixels);
    if (!progress.report(0.2)) return {std::move(doc)};
    NewCut cut = cutNewArt(sheet, old.pictures, pixels, progress);
    if (!progress.report(0.8)) return {std::move(doc)};
    const PlacedPictures placed(old.pictures.begin(),
                                std::ranges::find(old.pictures, -1, &PlacedPicture::line));
    if (const auto scaling = mayScale ? scalingBetween(placed, cut.pictures) : std::nullopt) {
        Rematched scaled = rematchPictures(scaledToCut(doc, id, old, cut, *scaling), id, pixels,
                                           scaling->of(oldCanvas), false, progress);
        scaled.scale = scaling->scale();
        return scaled;
    }
    if (pixels.cells.empty()) findUnmatched(old.pictures, old.byHand, pixels.keyed, cut);
    matchPlaces(old.pictures, cut.pictures, cut.matching);

    const MatchedArt art{old.pictures, cut.pictures, cut.matching, sheet.size, pixels.keyed};
    // Among files of a picture each, the name says which frame it is.
    const bool isOneOfSeries = placed.size() == 1 && cut.pictures.size() == 1 && doc.sheets.size() > 1;
    const bool flipped = !isOneOfSeries && isFlipped(art);
    const bool recognised = isOneOfSeries || (!flipped && isRecognised(art, false));
    if (flipped || (!recognised && !isRecognised(art, true))) keepOnlyEqualPairs(old.pictures, cut, flipped);
    return {followCut(std::move(doc), sheet, old, cut, pixels, oldCanvas), recognised, flipped};
}

}  // namespace

Rematched rematch(Document doc, SheetId sheet, const Image& keyed, const std::vector<Rect>& cells,
                  const Transform& start, Progress& progress) {
    const Size oldSize = doc.sheet(sheet)->size;
    doc = withWholeCells(std::move(doc), sheet);
    const bool wasCutShort = doc.sheet(sheet)->slicing.grid.overhangs, moves = start != Transform{};
    if (moves) doc = movedWithArt(doc, sheet, keyed, start);
    const slice::ArtMask mask(keyed);
    Rematched result = rematchPictures(std::move(doc), sheet, {keyed, mask, cells}, start.of(rectOf(oldSize)),
                                       !moves && oldSize != keyed.size(), progress);
    result.doc = withinCanvas(std::move(result.doc), sheet, keyed, moves || wasCutShort);
    result.scale *= start.scale();
    return result;
}

}  // namespace flipsheet::follow
