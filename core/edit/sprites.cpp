#include "core/edit/sprites.hpp"

#include <unordered_set>

#include "core/edit/clips.hpp"
#include "core/edit/placing.hpp"

namespace flipsheet {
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

// Where in a clip a new sprite belongs, or -1 if the clip has nothing of its row.
int placeInRow(const Document& doc, const Clip& clip, const Sprite& sprite) {
    int place = -1;
    for (int index = 0; index < std::ssize(clip.frames); ++index) {
        const Sprite& other = doc.spriteOf(clip.frames[index]);
        if (other.sheet != sprite.sheet || !shareRow(other.rect, sprite.rect)) continue;
        if (other.rect.x > sprite.rect.x) return index;
        place = index + 1;
    }
    return place;
}

Rect sheetBounds(const Document& doc, SheetId sheet) {
    return rectOf(doc.sheet(sheet)->size);
}

}  // namespace

Document addSprite(Document doc, SheetId sheet, const Rect& rect) {
    const Rect inside = intersect(rect, sheetBounds(doc, sheet));
    if (inside.empty()) return doc;
    const Sprite sprite{.sheet = sheet, .rect = inside, .origin = wholeBottomCentre(inside), .pinned = true};
    const SpriteId id = doc.sprites.add(sprite);
    for (Shared<Clip>& clip : doc.clips) {
        const int place = clip->slicedFrom == sheet ? placeInRow(doc, clip, sprite) : -1;
        if (place < 0) continue;
        clip.update([&](Clip& row) {
            auto frames = row.frames;
            const Ticks duration = frames[std::max(place - 1, 0)]->duration;
            frames.insert(frames.begin() + place,
                          Frame{.id = unusedFrameId(row), .sprite = id, .duration = duration});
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
    return replaceSprites(doc, {recut(*before, rect)});
}

Document moveSprites(Document doc, const std::vector<SpriteId>& sprites, Point by) {
    std::vector<Sprite> moved;
    for (const SpriteId id : sprites) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr) continue;
        const Rect bounds = sheetBounds(doc, sprite->sheet);
        by = {std::max(-sprite->rect.x, std::min(by.x, bounds.w - sprite->rect.right())),
              std::max(-sprite->rect.y, std::min(by.y, bounds.h - sprite->rect.bottom()))};
        moved.push_back(*sprite);
    }
    if (by == Point{}) return doc;
    for (Sprite& sprite : moved) sprite = pinnedAt(sprite, sprite.rect.moved(by));
    return replaceSprites(std::move(doc), moved);
}

Document dropSprites(Document doc, const std::function<bool(const Sprite&)>& doomed) {
    const auto goes = [&](const Frame& frame) { return doomed(doc.spriteOf(frame)); };
    std::vector<ClipId> emptied;
    for (Shared<Clip>& clip : doc.clips) {
        if (std::none_of(clip->frames.begin(), clip->frames.end(), goes)) continue;
        auto frames = clip->frames;
        std::erase_if(frames, goes);
        if (frames.empty()) emptied.push_back(clip->id);
        clip.update([&](Clip& edited) { setFrames(edited, frames); });
    }
    doc.sprites.eraseIf(doomed);
    return removeClips(std::move(doc), emptied);
}

Document removeSprites(Document doc, const std::vector<SpriteId>& sprites) {
    for (const SpriteId id : sprites) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr || sprite->vanished) continue;
        doc = updateSheet(doc, sprite->sheet,
                          [&](Sheet& sheet) { sheet.slicing.excluded.push_back(sprite->rect); });
    }
    const std::unordered_set<SpriteId> doomed(sprites.begin(), sprites.end());
    return dropSprites(std::move(doc), [&](const Sprite& sprite) { return doomed.contains(sprite.id); });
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
    for (const SpriteId id : sprites) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr || sprite->turn != Turn::None) continue;
        if (largest != nullptr && sprite->sheet != largest->sheet) continue;
        if (largest == nullptr || sprite->rect.area() > largest->rect.area()) largest = sprite;
        whole = unite(whole, sprite->rect);
        parts.insert(id);
    }
    if (parts.size() < 2) return doc;
    parts.erase(largest->id);
    return dropSprites(replaceSprites(doc, {recut(*largest, whole)}),
                       [&](const Sprite& sprite) { return parts.contains(sprite.id); });
}

Document splitSprite(Document doc, SpriteId sprite, const std::vector<Rect>& parts) {
    const Sprite* whole = doc.sprites.find(sprite);
    if (whole == nullptr || whole->turn != Turn::None || parts.size() < 2) return doc;
    const Sprite original = *whole;
    const auto pieceAt = [&](const Rect& rect) {
        Sprite piece = recut(original, rect);
        // Pictures that stood side by side keep the ground that they shared.
        piece.origin = {
            wholeBottomCentre(rect).x,
            shareRow(rect, parts.back()) && shareRow(rect, parts.front()) ? piece.origin.y : rect.h};
        return piece;
    };
    doc = replaceSprites(std::move(doc), {pieceAt(parts.front())});
    std::vector<SpriteId> others;
    for (std::size_t i = 1; i < parts.size(); ++i) others.push_back(doc.sprites.add(pieceAt(parts[i])));

    const auto shows = [&](const Frame& frame) { return frame.sprite == sprite; };
    for (Shared<Clip>& clip : doc.clips) {
        if (std::none_of(clip->frames.begin(), clip->frames.end(), shows)) continue;
        std::vector<Shared<Frame>> frames;
        FrameId id = unusedFrameId(clip);
        for (const Shared<Frame>& frame : clip->frames) {
            frames.push_back(frame);
            for (std::size_t i = 0; shows(frame) && i < others.size(); ++i, id = following(id))
                frames.emplace_back(
                    Frame{id, others[i], frame->duration, frame->offset, frame->flipX, frame->flipY});
        }
        clip.update([&](Clip& edited) { setFrames(edited, frames); });
    }
    return doc;
}

Document removeSheet(Document doc, SheetId sheet) {
    doc = dropSprites(std::move(doc), [&](const Sprite& sprite) { return sprite.sheet == sheet; });
    std::erase_if(doc.sheets, [&](const Sheet& candidate) { return candidate.id == sheet; });
    for (Shared<Clip>& clip : doc.clips)
        if (clip->slicedFrom == sheet) clip.update([](Clip& edited) { edited.slicedFrom = {}; });
    return doc;
}

}  // namespace flipsheet
