#include "core/edit/placing.hpp"

#include <cmath>
#include <unordered_map>

#include "core/base/angles.hpp"
#include "core/base/limits.hpp"
#include "core/edit/aliases.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/within_limits.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::edit {
namespace {

void moveMarkers(Frame& frame, Point by) {
    for (Box& box : frame.boxes) box.rect = box.rect.moved(by);
    for (NamedPoint& point : frame.points) point.at = point.at + by;
    keepWithinLimits(frame);
}

// How far a frame's art moves on screen when its sprite changes.
Point artShift(const Sprite& before, const Sprite& after, const Frame& frame) {
    const Rect from = placement(before, frame);
    const Rect to = placement(after, frame);
    const bool sameArt = after.turn == Turn::None && overlaps(before.rect, after.rect);
    const Point cut = sameArt ? after.rect.corner() - before.rect.corner() : Point{};
    return {frame.flipX ? to.right() - from.right() + cut.x : to.x - from.x - cut.x,
            frame.flipY ? to.bottom() - from.bottom() + cut.y : to.y - from.y - cut.y};
}

}  // namespace

void moveFrame(Frame& frame, Point by) {
    frame.offset = frame.offset + by;
    moveMarkers(frame, by);
}

void setFlipX(Frame& frame, bool flipped) {
    if (std::exchange(frame.flipX, flipped) == flipped) return;
    for (Box& box : frame.boxes) box.rect.x = 2 * frame.offset.x - box.rect.right();
    for (NamedPoint& point : frame.points) {
        point.at.x = 2 * frame.offset.x - point.at.x;
        point.angle = mirroredAngle(point.angle);
    }
}

void setFlipY(Frame& frame, bool flipped) {
    if (std::exchange(frame.flipY, flipped) == flipped) return;
    for (Box& box : frame.boxes) box.rect.y = 2 * frame.offset.y - box.rect.bottom();
    for (NamedPoint& point : frame.points) {
        point.at.y = 2 * frame.offset.y - point.at.y;
        point.angle = mirroredAngle(point.angle);
    }
}

Document tweenOffsets(Document doc, const FrameSelection& selection, Easing easing) {
    return updateClips(std::move(doc), selection.clips, [&](Clip& clip) {
        const std::vector<int> indexes = selectedIndexes(clip, selection);
        if (indexes.size() < 3) return;
        const Point from = clip.frames[indexes.front()]->offset;
        const Point way = clip.frames[indexes.back()]->offset - from;
        Ticks length = -clip.frames[indexes.back()]->duration;
        for (const int index : indexes) length += clip.frames[index]->duration;
        if (length <= Ticks{0}) return;
        Ticks time{0};
        for (const int index : indexes) {
            const double along = ease(easing, toSeconds(time) / toSeconds(length));
            const Point gone{static_cast<int>(std::lround(way.x * along)),
                             static_cast<int>(std::lround(way.y * along))};
            clip.frames[index].update([&](Frame& frame) { moveFrame(frame, from + gone - frame.offset); });
            time += clip.frames[index]->duration;
        }
    });
}

Document replaceSprites(Document doc, const std::vector<Sprite>& sprites) {
    const SpriteTable before = doc.sprites;
    std::unordered_map<SpriteId, std::pair<const Sprite*, const Sprite*>> changes;
    for (const Sprite& sprite : sprites) {
        const Sprite* earlier = before.find(sprite.id);
        if (earlier != nullptr && *earlier != sprite) changes[sprite.id] = {earlier, &sprite};
        doc.sprites.put(sprite);
    }
    const auto shiftOf = [&](const Frame& frame) {
        const auto change =
            frame.boxes.empty() && frame.points.empty() ? changes.end() : changes.find(frame.sprite);
        return change == changes.end() ? Point{}
                                       : artShift(*change->second.first, *change->second.second, frame);
    };
    const auto shifts = [&](const Frame& frame) { return shiftOf(frame) != Point{}; };
    for (Shared<Clip>& clip : doc.clips) {
        if (std::none_of(clip->frames.begin(), clip->frames.end(), shifts)) continue;
        clip.update([&](Clip& edited) {
            for (Shared<Frame>& frame : edited.frames)
                if (const Point shift = shiftOf(frame); shift != Point{})
                    frame.update([&](Frame& moved) { moveMarkers(moved, shift); });
        });
    }
    return doc;
}

Document changeOrigins(const Document& doc, const FrameSelection& selection,
                       const std::function<Vec2(const Sprite&)>& originOf) {
    Document parted = withOwnSprites(doc, selection);
    std::vector<Sprite> changed;
    for (const SpriteId id : spritesOf(parted, selection)) {
        Sprite sprite = *parted.sprites.find(id);
        const Vec2 wanted = originOf(sprite);
        const Vec2 origin{std::clamp<double>(wanted.x, -kMaxCoordinate, kMaxCoordinate),
                          std::clamp<double>(wanted.y, -kMaxCoordinate, kMaxCoordinate)};
        if (std::exchange(sprite.origin, origin) != origin) changed.push_back(std::move(sprite));
    }
    return changed.empty() ? doc : replaceSprites(std::move(parted), changed);
}

Document moveOrigins(const Document& doc, const FrameSelection& selection, Vec2 by) {
    return changeOrigins(doc, selection, [&](const Sprite& sprite) { return sprite.origin + by; });
}

Document anchorOrigins(const Document& doc, const FrameSelection& selection, Vec2 share) {
    return changeOrigins(doc, selection, [&](const Sprite& sprite) {
        const Rect full = sprite.untrimmed.empty() ? rectOf(sprite.uprightSize()) : sprite.untrimmed;
        return Vec2{full.x + full.w * share.x, full.y + full.h * share.y};
    });
}

}  // namespace flipsheet::edit
