#include "core/follow/canvas.hpp"

#include <cmath>
#include <optional>

#include "core/base/yield.hpp"
#include "core/edit/update.hpp"
#include "core/follow/scaled_frames.hpp"

namespace flipsheet::follow {
namespace {

// How far the upright picture's corner moves when this much is cut from the near and the far sides of its
// rectangle on the sheet.
Vec2 cornerShift(Turn turn, Vec2 nearSides, Vec2 farSides) {
    if (turn == Turn::None) return nearSides;
    return turn == Turn::Clockwise ? Vec2{nearSides.y, farSides.x} : Vec2{farSides.y, nearSides.x};
}

Point farCorner(const Rect& rect) {
    return {rect.right(), rect.bottom()};
}

Point wholePixels(Vec2 distance) {
    return {static_cast<int>(std::lround(distance.x)), static_cast<int>(std::lround(distance.y))};
}

// The sprite with more or less of its empty surroundings.
Sprite withRectangle(Sprite sprite, const Rect& rect) {
    const Vec2 shift = cornerShift(sprite.turn, toVec2(rect.corner() - sprite.rect.corner()),
                                   toVec2(farCorner(sprite.rect) - farCorner(rect)));
    const Rect whole = sprite.untrimmed.empty() ? rectOf(sprite.uprightSize()) : sprite.untrimmed;
    Rect& art = sprite.fingerprint.art;
    if (!art.empty()) art = art.moved(sprite.rect.corner() - rect.corner());
    sprite.rect = rect;
    if (shift != Vec2{}) sprite.origin = tidied(sprite.origin - shift);
    sprite.untrimmed = whole.moved(Point{} - wholePixels(shift));
    if (sprite.untrimmed == rectOf(sprite.uprightSize())) sprite.untrimmed = {};
    return sprite;
}

Sprite transformedSprite(Sprite sprite, const Transform& transform) {
    const Rect rect = transform.of(sprite.rect);
    if (transform.scale() != 1) {
        const Vec2 rounding =
            cornerShift(sprite.turn, toVec2(rect.corner()) - transform.of(sprite.rect.corner()),
                        transform.of(farCorner(sprite.rect)) - toVec2(farCorner(rect)));
        sprite.origin = tidied(sprite.origin * transform.scale() - rounding);
        if (Rect& art = sprite.fingerprint.art; !art.empty())
            art = transform.of(art.moved(sprite.rect.corner())).moved(Point{} - rect.corner());
        sprite.rect = rect;
        const Transform upright{transform.times, transform.over, wholePixels(rounding * -transform.over)};
        if (!sprite.untrimmed.empty())
            sprite.untrimmed = unite(upright.of(sprite.untrimmed), rectOf(sprite.uprightSize()));
    }
    sprite.rect = rect;
    return sprite;
}

Slicing transformedSlicing(Slicing slicing, const Transform& transform) {
    const auto scaled = [&](int length) {
        return static_cast<int>(std::lround(tidied(length * transform.scale())));
    };
    for (Rect& region : slicing.excluded) region = transform.of(region);
    if (slicing.method == SliceMethod::Loose)
        slicing.loose = {scaled(slicing.loose.mergeDistance), scaled(slicing.loose.leastSize)};
    Grid& grid = slicing.grid;
    if (grid.cell.empty()) return slicing;
    // No setting gives cells of a pixel and a half.
    for (const int length : {grid.cell.w, grid.cell.h, grid.gap.x, grid.gap.y})
        if (slicing.method == SliceMethod::Grid && length % transform.over != 0)
            slicing.method = SliceMethod::Given;
    const Rect first = transform.of(rectOf(grid.cell).moved(grid.offset));
    grid.cell = first.size();
    grid.offset = first.corner();
    grid.gap = {scaled(grid.gap.x), scaled(grid.gap.y)};
    return slicing;
}

std::optional<Point> transparentPixel(const Image& keyed) {
    for (int y = 0; y < keyed.height(); ++y, mayYield())
        for (int x = 0; x < keyed.width(); ++x)
            if (keyed.at(x, y).a == 0) return Point{x, y};
    return std::nullopt;
}

}  // namespace

Document withWholeCells(Document doc, SheetId sheet) {
    const Slicing& slicing = doc.sheet(sheet)->slicing;
    if (slicing.method != SliceMethod::Grid || !slicing.grid.overhangs) return doc;
    for (const SpriteTable before = doc.sprites; const Sprite& sprite : before)
        if (sprite.sheet == sheet && sprite.turn == Turn::None && !sprite.vanished &&
            sprite.untrimmed.size() == slicing.grid.cell && !sprite.fingerprint.art.empty())
            doc.sprites.put(withRectangle(sprite, sprite.untrimmed.moved(sprite.rect.corner())));
    return doc;
}

Document transformed(Document doc, SheetId sheet, const Transform& transform) {
    if (transform == Transform{}) return doc;
    for (const SpriteTable before = doc.sprites; const Sprite& sprite : before)
        if (sprite.sheet == sheet) doc.sprites.put(transformedSprite(sprite, transform));
    doc = edit::updateSheet(std::move(doc), sheet, [&](Sheet& edited) {
        edited.size = transform.of(rectOf(edited.size)).size();
        edited.slicing = transformedSlicing(edited.slicing, transform);
    });
    return scaleFrames(std::move(doc), sheet, transform.scale());
}

bool gridOverhangs(const Document& doc, const Sheet& sheet, Size canvas) {
    if (sheet.slicing.method != SliceMethod::Grid) return false;
    const Grid& grid = sheet.slicing.grid;
    for (const Sprite& sprite : doc.sprites)
        if (sprite.sheet == sheet.id && !sprite.vanished && !rectOf(canvas).contains(sprite.rect) &&
            overlaps(rectOf(canvas), sprite.rect))
            return true;
    return grid.offset.x < 0 || grid.offset.y < 0;
}

Document withinCanvas(Document doc, SheetId sheet, const Image& keyed, bool vanishedToo) {
    const bool overhangs = gridOverhangs(doc, *doc.sheet(sheet), keyed.size());
    std::vector<Sprite> beyond;
    for (const SpriteTable before = doc.sprites; const Sprite& sprite : before) {
        if (sprite.sheet != sheet || (sprite.vanished && !vanishedToo) || sprite.rect.empty() ||
            keyed.bounds().contains(sprite.rect))
            continue;
        if (overlaps(sprite.rect, keyed.bounds()))
            doc.sprites.put(withRectangle(sprite, intersect(sprite.rect, keyed.bounds())));
        else
            beyond.push_back(sprite);
    }
    const std::optional<Point> blank = beyond.empty() ? std::nullopt : transparentPixel(keyed);
    for (Sprite& sprite : beyond) {
        if (blank) {
            sprite = withRectangle(sprite, {sprite.rect.x, sprite.rect.y, 1, 1});
            sprite.rect = {blank->x, blank->y, 1, 1};
        }
        sprite.vanished = sprite.vanished || !blank;
        doc.sprites.put(std::move(sprite));
    }
    return edit::updateSheet(std::move(doc), sheet,
                             [&](Sheet& edited) { edited.slicing.grid.overhangs = overhangs; });
}

}  // namespace flipsheet::follow
