#include "core/edit/sprites.hpp"

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/edit/aliases.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/placing.hpp"
#include "core/model/new_ids.hpp"

namespace flipsheet::edit {
namespace {

Sprite pinnedAt(Sprite sprite, const Rect& rect) {
    sprite.rect = rect;
    sprite.pinned = true;
    sprite.vanished = false;
    sprite.fingerprint = {};
    return sprite;
}

// The sprite cut larger or smaller, with its art drawn where it was.
Sprite recut(const Sprite& sprite, const Rect& rect) {
    Sprite changed = pinnedAt(sprite, rect);
    changed.origin = sprite.origin + toVec2(sprite.rect.corner() - rect.corner());
    changed.untrimmed = {};
    return changed;
}

Vec2 wholeBottomCentre(const Rect& rect) {
    return toVec2({rect.w / 2, rect.h});
}

bool shareRow(const Rect& a, const Rect& b) {
    return 2 * (std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y)) > std::min(a.h, b.h);
}

bool runsDown(const Document& doc, const Clip& clip) {
    if (clip.frames.size() < 2) return false;
    const Rect& first = doc.spriteOf(clip.frames[0]).rect;
    const Rect& second = doc.spriteOf(clip.frames[1]).rect;
    return !shareRow(first, second) && shareRow(transposed(first), transposed(second));
}

// Where in a clip a new sprite belongs, or -1 if the clip has nothing of its row or column.
int placeInLine(const Document& doc, const Clip& clip, const Sprite& sprite) {
    const bool down = runsDown(doc, clip);
    const Rect added = down ? transposed(sprite.rect) : sprite.rect;
    int place = -1;
    for (int index = 0; index < std::ssize(clip.frames); ++index) {
        const Sprite& other = doc.spriteOf(clip.frames[index]);
        const Rect rect = down ? transposed(other.rect) : other.rect;
        if (other.sheet != sprite.sheet || !shareRow(rect, added)) continue;
        if (rect.x > added.x) return index;
        place = index + 1;
    }
    return place;
}

// The size is not known while the image is missing.
Rect sheetBounds(const Document& doc, SheetId id) {
    const Sheet* sheet = doc.sheet(id);
    if (sheet == nullptr) return {};
    return rectOf(sheet->size.empty() ? Size{kMaxImageSide, kMaxImageSide} : sheet->size);
}

Document recutWithAliases(const Document& doc, SpriteId sprite, const Rect& rect) {
    std::vector<Sprite> changed;
    for (const SpriteId id : withAliases(doc, {sprite}))
        changed.push_back(recut(*doc.sprites.find(id), rect));
    return replaceSprites(doc, changed);
}

// A rectangle that already lies past an edge may stay there, but goes no further.
int stepWithin(int by, int start, int end, int limit) {
    return std::clamp(by, std::min(-start, 0), std::max(limit - end, 0));
}

Sprite pieceOf(const Sprite& whole, const Rect& rect, const std::vector<Rect>& parts) {
    Sprite piece = recut(whole, rect);
    // Pictures that stood side by side keep the ground that they shared.
    piece.origin = {wholeBottomCentre(rect).x,
                    shareRow(rect, parts.back()) && shareRow(rect, parts.front()) ? piece.origin.y : rect.h};
    return piece;
}

using FurtherPieces = std::unordered_map<SpriteId, std::vector<SpriteId>>;

// Each frame that shows a first piece is followed by one for each of the others.
Document withFramesOfPieces(Document doc, const FurtherPieces& further) {
    const auto isSplit = [&](const Frame& frame) { return further.contains(frame.sprite); };
    for (Shared<Clip>& clip : doc.clips) {
        if (std::none_of(clip->frames.begin(), clip->frames.end(), isSplit)) continue;
        std::vector<Shared<Frame>> frames;
        FrameId id = unusedFrameId(doc, clip);
        for (const Shared<Frame>& frame : clip->frames) {
            frames.push_back(frame);
            if (!isSplit(frame)) continue;
            for (const SpriteId piece : further.at(frame->sprite))
                frames.emplace_back(Frame{std::exchange(id, following(id)), piece, frame->duration,
                                          frame->offset, frame->flipX, frame->flipY});
        }
        clip.update([&](Clip& edited) { setFrames(edited, frames); });
    }
    return doc;
}

}  // namespace

Document addSprite(Document doc, SheetId sheet, const Rect& rect) {
    const Rect inside = intersect(rect, sheetBounds(doc, sheet));
    if (inside.empty()) return doc;
    const Sprite sprite{.sheet = sheet, .rect = inside, .origin = wholeBottomCentre(inside), .pinned = true};
    const SpriteId id = doc.sprites.add(sprite);
    for (Shared<Clip>& clip : doc.clips) {
        const int place = clip->slicedFrom == sheet ? placeInLine(doc, clip, sprite) : -1;
        if (place < 0) continue;
        clip.update([&](Clip& row) {
            auto frames = row.frames;
            const Ticks duration = frames[std::max(place - 1, 0)]->duration;
            frames.insert(frames.begin() + place,
                          Frame{.id = unusedFrameId(doc, row), .sprite = id, .duration = duration});
            setFrames(row, std::move(frames));
        });
        return doc;
    }
    Clip clip{.name = doc.sheet(sheet)->path.stem().string(),
              .frames = {Frame{.id = FrameId{1}, .sprite = id}},
              .slicedFrom = sheet};
    return addClip(std::move(doc), std::move(clip));
}

Document setSpriteRect(Document doc, SpriteId sprite, Rect rect) {
    const Sprite* before = doc.sprites.find(sprite);
    if (before == nullptr || before->turn != Turn::None) return doc;
    if (rect.size() == before->rect.size())
        return moveSprites(doc, {sprite}, rect.corner() - before->rect.corner());
    rect = intersect(rect, sheetBounds(doc, before->sheet));
    if (rect.empty() || rect == before->rect) return doc;
    return recutWithAliases(doc, sprite, rect);
}

Document moveSprites(Document doc, const std::vector<SpriteId>& sprites, Point by) {
    std::vector<Sprite> moved;
    for (const SpriteId id : withAliases(doc, sprites)) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr) continue;
        const Rect bounds = sheetBounds(doc, sprite->sheet);
        by = {stepWithin(by.x, sprite->rect.x, sprite->rect.right(), bounds.w),
              stepWithin(by.y, sprite->rect.y, sprite->rect.bottom(), bounds.h)};
        moved.push_back(*sprite);
    }
    if (by == Point{}) return doc;
    for (Sprite& sprite : moved) sprite = pinnedAt(sprite, sprite.rect.moved(by));
    return replaceSprites(std::move(doc), moved);
}

Document dropSprites(Document doc, const std::function<bool(const Sprite&)>& shouldDrop) {
    std::vector<SpriteId> ids;
    for (const Sprite& sprite : doc.sprites)
        if (shouldDrop(sprite)) ids.push_back(sprite.id);
    const auto goes = [&](const Frame& frame) { return std::ranges::binary_search(ids, frame.sprite); };
    std::vector<ClipId> emptied;
    for (Shared<Clip>& clip : doc.clips) {
        if (std::none_of(clip->frames.begin(), clip->frames.end(), goes)) continue;
        auto frames = clip->frames;
        std::erase_if(frames, goes);
        if (frames.empty()) emptied.push_back(clip->id);
        clip.update([&](Clip& edited) { setFrames(edited, frames); });
    }
    doc.sprites.eraseIf([&](const Sprite& sprite) { return std::ranges::binary_search(ids, sprite.id); });
    return removeClips(std::move(doc), emptied);
}

Document removeSprites(Document doc, const std::vector<SpriteId>& sprites) {
    std::map<SheetId, std::vector<Rect>> places;
    for (const SpriteId id : sprites)
        if (const Sprite* sprite = doc.sprites.find(id); sprite != nullptr && !sprite->vanished)
            places[sprite->sheet].push_back(sprite->rect);
    for (Shared<Sheet>& sheet : doc.sheets) {
        const auto found = places.find(sheet->id);
        if (found == places.end()) continue;
        sheet.update([&](Sheet& edited) {
            std::vector<Rect>& excluded = edited.slicing.excluded;
            excluded.insert(excluded.end(), found->second.begin(), found->second.end());
        });
    }
    const std::vector<SpriteId> all = withAliases(doc, sprites);
    const std::unordered_set<SpriteId> removed(all.begin(), all.end());
    return dropSprites(std::move(doc), [&](const Sprite& sprite) { return removed.contains(sprite.id); });
}

Document excludeRegion(Document doc, SheetId sheet, const Rect& region) {
    const Rect inside = intersect(region, sheetBounds(doc, sheet));
    if (inside.empty()) return doc;
    doc =
        updateSheet(std::move(doc), sheet, [&](Sheet& edited) { edited.slicing.excluded.push_back(inside); });
    return dropSprites(std::move(doc), [&](const Sprite& sprite) {
        return sprite.sheet == sheet && 2 * intersect(sprite.rect, inside).area() > sprite.rect.area();
    });
}

Document mergeSprites(Document doc, const std::vector<SpriteId>& sprites) {
    const Sprite* largest = nullptr;
    Rect whole;
    std::unordered_set<SpriteId> parts;
    for (const SpriteId id : withAliases(doc, sprites)) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr || sprite->turn != Turn::None) continue;
        if (largest != nullptr && sprite->sheet != largest->sheet) continue;
        if (largest == nullptr || sprite->rect.area() > largest->rect.area()) largest = sprite;
        whole = unite(whole, sprite->rect);
        parts.insert(id);
    }
    if (largest == nullptr) return doc;
    for (const SpriteId id : withAliases(doc, {largest->id})) parts.erase(id);
    if (parts.empty()) return doc;
    return dropSprites(recutWithAliases(doc, largest->id, whole),
                       [&](const Sprite& sprite) { return parts.contains(sprite.id); });
}

Document splitSprites(Document doc, const std::vector<SpriteId>& sprites,
                      const std::function<std::vector<Rect>(const Sprite&)>& partsOf) {
    const SpriteTable before = doc.sprites;
    std::vector<Sprite> firstPieces;
    FurtherPieces further;
    for (const SpriteId id : withAliases(doc, sprites)) {
        const Sprite* whole = before.find(id);
        if (whole == nullptr || whole->turn != Turn::None || further.contains(id)) continue;
        const std::vector<Rect> parts = partsOf(*whole);
        if (parts.size() < 2) continue;
        firstPieces.push_back(pieceOf(*whole, parts.front(), parts));
        for (std::size_t i = 1; i < parts.size(); ++i)
            further[id].push_back(doc.sprites.add(pieceOf(*whole, parts[i], parts)));
    }
    return withFramesOfPieces(replaceSprites(std::move(doc), firstPieces), further);
}

Document removeSheets(Document doc, const std::set<SheetId>& sheets) {
    doc = dropSprites(std::move(doc), [&](const Sprite& sprite) { return sheets.contains(sprite.sheet); });
    std::erase_if(doc.sheets, [&](const Sheet& sheet) { return sheets.contains(sheet.id); });
    for (Shared<Clip>& clip : doc.clips)
        if (sheets.contains(clip->slicedFrom)) clip.update([](Clip& kept) { kept.slicedFrom = {}; });
    for (Shared<Variant>& variant : doc.variants)
        variant.update([&](Variant& kept) {
            std::erase_if(kept.choices,
                          [&](const LayerChoice& choice) { return sheets.contains(choice.sheet); });
        });
    return doc;
}

}  // namespace flipsheet::edit
