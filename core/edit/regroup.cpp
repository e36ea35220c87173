#include "core/edit/regroup.hpp"

#include <set>

#include "core/edit/aliases.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/layout_names.hpp"
#include "core/edit/placing.hpp"
#include "core/slice/clips.hpp"
#include "core/slice/cut/loose.hpp"
#include "core/slice/rows.hpp"

namespace flipsheet::edit {
namespace {

Document withGroups(Document doc, SheetId sheet, SpriteGroups groups, Grouping grouping) {
    const std::vector<ClipId> replaced = looseClipsOf(doc, sheet);
    const std::set<ClipId> isReplaced(replaced.begin(), replaced.end());
    std::set<std::vector<SpriteId>> staying;
    for (const Clip& clip : doc.clips)
        if (!isReplaced.contains(clip.id) && clip.mirrorOf == ClipId{}) staying.insert(spritesPlayedBy(clip));
    std::erase_if(groups, [&](const std::vector<SpriteId>& group) { return staying.contains(group); });

    doc = updateSheet(std::move(doc), sheet, [&](Sheet& edited) { edited.slicing.grouping = grouping; });
    doc = withoutLayoutNames(std::move(doc), sheet, replaced, groups);
    return refreshMirrors(formClips(std::move(doc), sheet, groups, replaced, {}));
}

std::vector<SpriteId> idsOfSprites(const std::vector<Sprite>& sprites) {
    std::vector<SpriteId> ids;
    ids.reserve(sprites.size());
    for (const Sprite& sprite : sprites) ids.push_back(sprite.id);
    return ids;
}

// The setting that gives these groups again when the sheet is cut anew.
Grouping groupingThatGives(const slice::Layout& layout, const std::vector<Rect>& rects) {
    if (layout.isKnown()) return Grouping::Auto;
    if (layout.groups == slice::rowsOf(rects)) return Grouping::Rows;
    if (layout.groups == slice::Groups{slice::readingOrder(rects)}) return Grouping::Sheet;
    return layout.groups == slice::columnsOf(rects) ? Grouping::Columns : Grouping::Auto;
}

// Only an origin that is still the guess for its row moves. Any other is the user's.
Document standReordered(Document doc, const slice::Groups& groups, const std::vector<SpriteId>& sprites,
                        const std::vector<Rect>& rects, const slice::ArtMask& art) {
    std::vector<Rect> boxes;
    for (const Rect& rect : rects)
        if (boxes.emplace_back(art.visible().bounds(rect)).empty()) return doc;
    slice::RowOrigins rows(art);
    const std::vector<slice::Slice> onRows = slice::looseProposal(art, boxes, {}, rows).slices;
    std::vector<slice::Slice> stood = onRows;
    slice::standReorderedClips(art, groups, stood);
    std::vector<Sprite> moved;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        Sprite sprite = *doc.sprites.find(sprites[i]);
        if (slice::Slice{sprite.rect, sprite.origin} != onRows[i]) continue;
        sprite.origin = stood[i].origin;
        moved.push_back(std::move(sprite));
    }
    return replaceSprites(std::move(doc), moved);
}

}  // namespace

Document regroup(Document doc, SheetId sheet, Grouping grouping, const slice::ArtMask& art) {
    if (doc.sheet(sheet) == nullptr) return doc;
    const std::vector<Sprite> sprites = spritesOnSheet(doc, sheet).distinct;
    const slice::Groups groups = slice::groupRects(art, slice::rectsOf(sprites), grouping);
    return withGroups(std::move(doc), sheet, asSpriteGroups(groups, idsOfSprites(sprites)), grouping);
}

Document regroupAs(Document doc, SheetId sheet, const slice::Layout& layout,
                   const std::vector<SpriteId>& sprites, const slice::ArtMask& art) {
    std::vector<Rect> rects;
    for (const SpriteId id : sprites) {
        const Sprite* sprite = doc.sprites.find(id);
        if (sprite == nullptr || sprite->sheet != sheet) return doc;
        rects.push_back(sprite->rect);
    }
    if (rects.empty()) return doc;
    if (doc.sheet(sheet)->slicing.method == SliceMethod::Loose && slice::reorders(layout.groups))
        doc = standReordered(std::move(doc), layout.groups, sprites, rects, art);
    doc = withGroups(std::move(doc), sheet, asSpriteGroups(layout.groups, sprites),
                     groupingThatGives(layout, rects));
    return nameByLayout(std::move(doc), sheet, layout, rects);
}

Document regroupEvery(Document doc, SheetId sheet, int length) {
    if (doc.sheet(sheet) == nullptr || length < 1) return doc;
    const Slicing slicing = doc.sheet(sheet)->slicing;
    const int pitch = slicing.method == SliceMethod::Grid ? slicing.grid.cell.w + slicing.grid.gap.x : 0;
    const std::vector<Sprite> sprites = spritesOnSheet(doc, sheet).distinct;
    SpriteGroups groups;
    for (const std::vector<int>& row : slice::rowsOf(slice::rectsOf(sprites))) {
        int lastClip = -1;
        for (int place = 0; place < std::ssize(row); ++place) {
            const Sprite& sprite = sprites[row[place]];
            const int column =
                pitch > 0 ? (sprite.rect.x + sprite.rect.w / 2 - slicing.grid.offset.x) / pitch : place;
            const int clip = std::max(column, 0) / length;
            if (std::exchange(lastClip, clip) != clip) groups.emplace_back();
            groups.back().push_back(sprite.id);
        }
    }
    return withGroups(std::move(doc), sheet, std::move(groups), Grouping::Auto);
}

}  // namespace flipsheet::edit
