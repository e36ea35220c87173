#include "core/edit/aligning.hpp"

#include <unordered_map>
#include <unordered_set>

#include "core/edit/aliases.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/placing.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::edit {
namespace {

using Origins = std::unordered_map<SpriteId, Vec2>;

Result<Origins> alignedOrigins(const Document& doc, const Clip& clip, const FrameSelection& selection,
                               const SheetImages& images, slice::Alignment alignment, bool keepHeight) {
    std::vector<SpriteId> sprites;
    std::unordered_set<SpriteId> seen;
    for (const int index : selectedIndexes(clip, selection))
        if (seen.insert(clip.frames[index]->sprite).second) sprites.push_back(clip.frames[index]->sprite);
    std::vector<ImageRef> held;
    std::vector<slice::SheetPicture> pictures;
    for (const SpriteId id : sprites) {
        const Sprite& sprite = *doc.sprites.find(id);
        const Result<ImageRef> sheet = images(*doc.sheet(sprite.sheet));
        if (!sheet) return sheet.error();
        const bool upright = sprite.turn == Turn::None;
        held.push_back(upright ? *sheet : share(framePicture(**sheet, sprite, {})));
        pictures.push_back({held.back().get(), upright ? sprite.rect : held.back()->bounds()});
    }
    Origins origins;
    for (const Vec2 origin : slice::alignOrigins(pictures, alignment, keepHeight))
        origins.emplace(sprites[origins.size()], origin);
    return origins;
}

Result<AlignedClip> judgeOrigins(const Document& doc, const Clip& clip, const FrameSelection& selection,
                                 const SheetImages& images, const Origins& origins,
                                 slice::Alignment alignment) {
    std::vector<slice::MovedPicture> pictures;
    std::vector<Rect> cells;
    for (const int index : selectedIndexes(clip, selection)) {
        const Frame& frame = clip.frames[index];
        Sprite sprite = doc.spriteOf(frame);
        const Result<ImageRef> sheet = images(*doc.sheet(sprite.sheet));
        if (!sheet) return sheet.error();
        cells.push_back(untrimmedPlacement(sprite, frame));
        const Point before = placement(sprite, frame).corner();
        sprite.origin = origins.at(frame.sprite);
        pictures.push_back({framePicture(**sheet, sprite, frame), before, placement(sprite, frame).corner()});
    }
    const bool registered = std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end();
    const slice::Jitter jitter = slice::measureJitter(pictures);
    return AlignedClip{clip.id, jitter, slice::isSteadier(pictures, jitter, alignment, registered)};
}

Document withOrigins(const Document& before, const FrameSelection& selection,
                     const std::unordered_map<ClipId, Origins>& origins) {
    Document doc = withOwnSprites(before, selection);
    const ClipFinder earlier(before), now(doc);
    std::vector<Sprite> moved;
    for (const ClipId id : selection.clips) {
        const Clip &old = *earlier.find(id), &clip = *now.find(id);
        for (const int index : selectedIndexes(clip, selection)) {
            Sprite sprite = doc.spriteOf(clip.frames[index]);
            const Vec2 origin = origins.at(id).at(old.frames[index]->sprite);
            if (std::exchange(sprite.origin, origin) != origin) moved.push_back(std::move(sprite));
        }
    }
    return moved.empty() ? before : replaceSprites(std::move(doc), moved);
}

}  // namespace

Result<Aligned> alignFrames(const Document& before, const FrameSelection& selection,
                            const SheetImages& images, slice::Alignment alignment, bool keepHeight) {
    Aligned aligned;
    std::unordered_map<ClipId, Origins> origins;
    FrameSelection all{.frames = selection.frames}, steadier = all;
    const ClipFinder clips(before);
    for (const ClipId clip : selection.clips) {
        const Clip* own = clips.find(clip);
        if (own == nullptr) continue;
        Result<Origins> found = alignedOrigins(before, *own, selection, images, alignment, keepHeight);
        const Result<AlignedClip> judged =
            found ? judgeOrigins(before, *own, selection, images, *found, alignment) : found.error();
        if (!judged) return judged.error();
        origins.emplace(clip, *std::move(found));
        aligned.clips.push_back(*judged);
        all.clips.push_back(clip);
        if (judged->steadier) steadier.clips.push_back(clip);
    }
    aligned.forced = withOrigins(before, all, origins);
    aligned.doc = steadier.clips == all.clips ? aligned.forced : withOrigins(before, steadier, origins);
    return aligned;
}

}  // namespace flipsheet::edit
