#include "core/edit/aliases.hpp"

#include <map>
#include <memory_resource>
#include <set>
#include <tuple>
#include <unordered_set>

namespace flipsheet::edit {
namespace {

// A live mirror has the frame ids of its source.
class SelectedFrames {
public:
    SelectedFrames(const Document& doc, const FrameSelection& selection)
        : frames_(selection.frames.begin(), selection.frames.end()) {
        const std::unordered_set<ClipId> chosen(selection.clips.begin(), selection.clips.end());
        for (const Clip& clip : doc.clips)
            if (chosen.contains(clip.id)) sources_.insert(sourceOf(clip));
    }

    bool touches(const Clip& clip) const { return sources_.contains(sourceOf(clip)); }
    // Of a clip that it touches.
    bool has(const Frame& frame) const { return frames_.empty() || frames_.contains(frame.id); }

private:
    static ClipId sourceOf(const Clip& clip) { return clip.mirrorOf == ClipId{} ? clip.id : clip.mirrorOf; }

    std::unordered_set<ClipId> sources_;
    std::unordered_set<FrameId> frames_;
};

auto placeOf(const Sprite& sprite) {
    return std::tuple(sprite.sheet, sprite.rect.x, sprite.rect.y, sprite.rect.w, sprite.rect.h,
                      sprite.vanished);
}

using Place = decltype(placeOf(Sprite{}));

struct SpriteUse {
    bool byOthers = false;
    bool inSlicedClip = false;  // a selected frame, which then keeps the sprite that slicing knows
    SpriteId copy{};
};

}  // namespace

Document withOwnSprites(Document doc, const FrameSelection& selection) {
    const SelectedFrames selected(doc, selection);
    std::map<SpriteId, SpriteUse> uses;
    for (const Clip& clip : doc.clips)
        if (selected.touches(clip))
            for (const Frame& frame : clip.frames)
                if (selected.has(frame)) uses[frame.sprite].inSlicedClip |= clip.slicedFrom != SheetId{};
    if (uses.empty()) return doc;

    const SpriteId least = uses.begin()->first, most = uses.rbegin()->first;
    bool isAnyShared = false;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames) {
            const auto use =
                frame.sprite < least || frame.sprite > most ? uses.end() : uses.find(frame.sprite);
            if (use != uses.end() && !(selected.touches(clip) && selected.has(frame)))
                isAnyShared = use->second.byOthers = true;
        }
    if (!isAnyShared) return doc;

    for (Shared<Clip>& shared : doc.clips) {
        const auto needsCopy = [&](const Frame& frame) {
            const auto use = uses.find(frame.sprite);
            return use != uses.end() && use->second.byOthers &&
                   (selected.touches(shared) && selected.has(frame)) != use->second.inSlicedClip;
        };
        if (std::none_of(shared->frames.begin(), shared->frames.end(), needsCopy)) continue;
        std::vector<Shared<Frame>> frames = shared->frames;
        for (Shared<Frame>& frame : frames) {
            if (!needsCopy(frame)) continue;
            SpriteId& copy = uses[frame->sprite].copy;
            if (copy == SpriteId{}) copy = doc.sprites.add(doc.spriteOf(frame));
            frame.update([&](Frame& changed) { changed.sprite = copy; });
        }
        shared.update([&](Clip& clip) { clip.frames = frames; });
    }
    return doc;
}

std::vector<SpriteId> withAliases(const Document& doc, std::vector<SpriteId> sprites) {
    std::set<Place> places;
    const std::unordered_set<SpriteId> given(sprites.begin(), sprites.end());
    for (const SpriteId id : sprites)
        if (const Sprite* sprite = doc.sprites.find(id)) places.insert(placeOf(*sprite));
    for (const Sprite& sprite : doc.sprites)
        if (places.contains(placeOf(sprite)) && !given.contains(sprite.id)) sprites.push_back(sprite.id);
    return sprites;
}

SheetSprites spritesOnSheet(const Document& doc, SheetId sheet) {
    std::vector<SpriteId> ids;
    for (const Clip& clip : doc.clips)
        if (clip.slicedFrom == sheet)
            for (const Frame& frame : clip.frames) ids.push_back(frame.sprite);
    const IdSet sliced(std::move(ids));
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::map<Place, const Sprite*> leaders(&memory);
    std::vector<std::pair<const Sprite*, const Sprite**>> led;
    for (const Sprite& sprite : doc.sprites) {
        if (sprite.sheet != sheet || sprite.vanished) continue;
        const Sprite*& leader = leaders.try_emplace(leaders.end(), placeOf(sprite), &sprite)->second;
        if (leader != &sprite && sliced.contains(sprite.id) && !sliced.contains(leader->id)) leader = &sprite;
        led.emplace_back(&sprite, &leader);
    }
    SheetSprites found;
    found.distinct.reserve(leaders.size());
    for (const auto& [sprite, leader] : led) {
        if (*leader == sprite)
            found.distinct.push_back(*sprite);
        else
            found.aliases.emplace_back(*sprite, **leader);
    }
    return found;
}

}  // namespace flipsheet::edit
