#include "core/follow/source/values.hpp"

#include <algorithm>
#include <map>

#include <optional>
#include "core/base/angles.hpp"
#include "core/base/tidied.hpp"
#include "core/edit/within_limits.hpp"
#include "core/model/placement.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::follow {
namespace {

template <class Value>
void takeUnlessSet(Value& ours, const Value& old, const Value& now, Value& remembered) {
    if (ours == old)
        ours = now;
    else if (ours == now)
        remembered = old;
}

// Turns places on a canvas into places from the character's position, and back.
class CanvasOnScreen {
public:
    explicit CanvasOnScreen(const PivotedFrame& shown)
        : corner_(placement({.origin = shown.pivot}, shown.frame).corner()),
          flipX_(shown.frame.flipX),
          flipY_(shown.frame.flipY) {}

    Rect toScreen(const Rect& area) const { return flipped(area).moved(corner_); }
    Rect toCanvas(const Rect& area) const { return flipped(area.moved(Point{} - corner_)); }
    // Either way.
    double turned(double angle) const { return flipX_ != flipY_ ? mirroredAngle(angle) : angle; }

private:
    Rect flipped(const Rect& area) const {
        return {flipX_ ? -area.right() : area.x, flipY_ ? -area.bottom() : area.y, area.w, area.h};
    }

    Point corner_;
    bool flipX_, flipY_;
};

Rect markedArea(const Box& box) {
    return box.rect;
}

Rect markedArea(const NamedPoint& point) {
    return {point.at.x, point.at.y, 0, 0};
}

void markArea(Box& box, const Rect& area) {
    box.rect = area;
}

void markArea(NamedPoint& point, const Rect& area) {
    point.at = area.corner();
}

// A box is known by its name or, if it has none, by its kind.
const std::string& markerName(const Box& box) {
    return box.name.empty() ? box.kind : box.name;
}

const std::string& markerName(const NamedPoint& point) {
    return point.name;
}

using MarkerKey = std::pair<std::string, int>;  // the name, and how many of that name come before

template <class Marker>
std::vector<MarkerKey> markerKeys(const std::vector<Marker>& markers) {
    std::map<std::string, int> seen;
    std::vector<MarkerKey> keys;
    keys.reserve(markers.size());
    for (const Marker& marker : markers) keys.emplace_back(markerName(marker), seen[markerName(marker)]++);
    return keys;
}

template <class Marker>
std::map<MarkerKey, const Marker*> markersByKey(const std::vector<Marker>& markers) {
    std::map<MarkerKey, const Marker*> found;
    for (std::size_t index = 0; const MarkerKey& key : markerKeys(markers)) found[key] = &markers[index++];
    return found;
}

struct MarkerMerge {
    CanvasOnScreen ours, old, now, merged;
    CanvasChange change;

    template <class Marker>
    std::vector<Marker> operator()(const std::vector<Marker>& own, const std::vector<Marker>& before,
                                   const std::vector<Marker>& after, std::vector<Marker>& remembered) const {
        auto was = markersByKey(before), is = markersByKey(after);
        std::vector<Marker> result;
        for (std::size_t index = 0; const MarkerKey& key : markerKeys(own)) {
            const auto base = was.extract(key);
            const auto said = is.extract(key);
            if (auto kept =
                    mergeOne(own[index++], base ? base.mapped() : nullptr, said ? said.mapped() : nullptr))
                result.push_back(*std::move(kept));
        }
        for (const MarkerKey& key : markerKeys(after))
            if (is.contains(key) && !was.contains(key)) {
                Marker& added = result.emplace_back(*is[key]);
                markArea(added, merged.toScreen(now.toCanvas(markedArea(added))));
                if constexpr (std::same_as<Marker, NamedPoint>)
                    added.angle = merged.turned(now.turned(added.angle));
            }
        for (const auto& [key, deleted] : was)
            if (!is.contains(key) && !markersByKey(remembered).contains(key)) remembered.push_back(*deleted);
        return result;
    }

    template <class Marker>
    std::optional<Marker> mergeOne(Marker marker, const Marker* base, const Marker* said) const {
        const Rect area = markedArea(marker);
        // An origin or offset that was changed in the project's text has left the boxes behind.
        const bool isAsSaid = base != nullptr && area == markedArea(*base);
        const bool isCarried = base != nullptr && ours.toCanvas(area) == old.toCanvas(markedArea(*base));
        if (said != nullptr && isCarried)
            markArea(marker, merged.toScreen(now.toCanvas(markedArea(*said))));
        else if (said != nullptr && isAsSaid)
            markArea(marker, markedArea(*said));
        else
            markArea(marker, merged.toScreen(change(ours.toCanvas(area))));
        if constexpr (std::same_as<Marker, NamedPoint>) {
            const bool takesAngle =
                said != nullptr && base != nullptr && ours.turned(marker.angle) == old.turned(base->angle);
            marker.angle = merged.turned(takesAngle ? now.turned(said->angle) : ours.turned(marker.angle));
        }
        if (base == nullptr) return marker;
        if (said == nullptr) {
            Marker unmoved = marker;
            markArea(unmoved, markedArea(*base));
            return (isAsSaid || isCarried) && unmoved == *base ? std::nullopt : std::optional(marker);
        }
        if constexpr (std::same_as<Marker, Box>) {
            if (marker.kind == base->kind) marker.kind = said->kind;
            if (marker.data == base->data) marker.data = said->data;
        } else if (marker.behind == base->behind) {
            marker.behind = said->behind;
        }
        return marker;
    }
};

std::vector<std::string> mergeEvents(std::vector<std::string> ours, const std::vector<std::string>& old,
                                     const std::vector<std::string>& now) {
    if (ours == old) return now;
    const auto has = [](const auto& events, const std::string& event) {
        return std::ranges::count(events, event) > 0;
    };
    std::erase_if(ours, [&](const std::string& event) { return has(old, event) && !has(now, event); });
    for (const std::string& event : now)
        if (!has(old, event) && !has(ours, event)) ours.push_back(event);
    return ours;
}

}  // namespace

Vec2 mergePivot(Vec2 ours, const SourceFrame& old, const SourceFrame& now, const CanvasChange& change) {
    const auto givesNone = [](const SourceFrame& said) {
        return pivotOf(said) == bottomCentre(canvasOf(said).size());
    };
    // Where the source names no origin, another canvas must not move the picture.
    return ours == pivotOf(old) && !(givesNone(old) && givesNone(now)) ? pivotOf(now) : change(ours);
}

PivotedFrame frameAsSaid(const SourceFrame& said) {
    return {{.duration = said.duration,
             .offset = said.offset,
             .flipX = said.flipX,
             .flipY = said.flipY,
             .boxes = said.boxes,
             .points = said.points,
             .events = said.events,
             .spans = said.spans,
             .motion = said.motion,
             .importedName = said.name,
             .sourceKey = said.key},
            pivotOf(said)};
}

bool isTuned(const Frame& frame, const SourceFrame& said) {
    return frame.duration != said.duration || frame.offset != said.offset || frame.flipX != said.flipX ||
           frame.flipY != said.flipY || frame.boxes != said.boxes || frame.points != said.points ||
           frame.events != said.events || frame.spans != said.spans || frame.motion != said.motion ||
           !frame.unknownKeys.empty();
}

PivotedFrame withPivot(PivotedFrame ours, Vec2 pivot) {
    const CanvasOnScreen before(ours);
    ours.pivot = pivot;
    const CanvasOnScreen after(ours);
    for (Box& box : ours.frame.boxes) markArea(box, after.toScreen(before.toCanvas(markedArea(box))));
    for (NamedPoint& point : ours.frame.points)
        markArea(point, after.toScreen(before.toCanvas(markedArea(point))));
    return ours;
}

PivotedFrame mergeFrame(const PivotedFrame& ours, const SourceFrame& old, const SourceFrame& now,
                        const CanvasChange& change, SourceFrame& remembered, int gameRate) {
    PivotedFrame merged{ours.frame, mergePivot(ours.pivot, old, now, change)};
    Frame& frame = merged.frame;
    Ticks duration = frame.duration;
    takeUnlessSet(duration, old.duration, now.duration, remembered.duration);
    retime(frame, duration, gameRate);
    takeUnlessSet(frame.motion, old.motion, now.motion, remembered.motion);
    if (ours.frame.motion != old.motion) frame.motion = tidied(frame.motion * change.scale);
    frame.offset = frame.offset == old.offset
                       ? now.offset
                       : CanvasChange{change.scale}(Rect().moved(frame.offset)).corner();
    if (frame.flipX == old.flipX) frame.flipX = now.flipX;
    if (frame.flipY == old.flipY) frame.flipY = now.flipY;
    if (frame.importedName == old.name) frame.importedName = now.name;
    frame.events = mergeEvents(frame.events, old.events, now.events);

    const MarkerMerge markers{CanvasOnScreen(ours), CanvasOnScreen(frameAsSaid(old)),
                              CanvasOnScreen(frameAsSaid(now)), CanvasOnScreen(merged), change};
    frame.boxes = markers(ours.frame.boxes.items(), old.boxes, now.boxes, remembered.boxes);
    frame.points = markers(ours.frame.points.items(), old.points, now.points, remembered.points);
    edit::keepWithinLimits(frame);
    return merged;
}

void mergeClipValues(Clip& clip, const SourceClip& old, const SourceClip& now, SourceClip& remembered) {
    const auto playing = [&](auto member) {
        takeUnlessSet(clip.playback.*member, old.playback.*member, now.playback.*member,
                      remembered.playback.*member);
    };
    playing(&Playback::mode);
    playing(&Playback::reverse);
    playing(&Playback::passes);
    playing(&Playback::speed);
    takeUnlessSet(clip.state, old.state, now.state, remembered.state);
    takeUnlessSet(clip.facing, old.facing, now.facing, remembered.facing);
}

}  // namespace flipsheet::follow
