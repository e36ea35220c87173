#include "core/model/clip.hpp"

#include "core/base/angles.hpp"

namespace flipsheet::inline model {
namespace {

Rect mirroredRect(const Rect& rect) {
    return {-rect.right(), rect.y, rect.w, rect.h};
}

Point mirroredPoint(Point point) {
    return {-point.x, point.y};
}

void mirrorMarker(Box& box) {
    box.rect = mirroredRect(box.rect);
}

void mirrorMarker(NamedPoint& point) {
    point.at = mirroredPoint(point.at);
    point.angle = mirroredAngle(point.angle);
}

// These spare a copy of the text. They name every field, so that a new one cannot be forgotten.
bool areMirrors(const Box& own, const Box& other) {
    const auto& [name, kind, rect, data, unknownKeys] = other;
    return mirroredRect(own.rect) == rect && own.name == name && own.kind == kind && own.data == data &&
           own.unknownKeys == unknownKeys;
}

bool areMirrors(const NamedPoint& own, const NamedPoint& other) {
    const auto& [name, at, angle, behind, unknownKeys] = other;
    return mirroredPoint(own.at) == at && mirroredAngle(own.angle) == angle && own.name == name &&
           own.behind == behind && own.unknownKeys == unknownKeys;
}

template <class Marker>
void mirrorMarkers(SharedList<Marker>& markers, const SharedList<Marker>& earlier) {
    const auto mirrors = [](const Marker& own, const Marker& other) { return areMirrors(own, other); };
    if (std::ranges::equal(markers.items(), earlier.items(), mirrors))
        markers = earlier;
    else
        for (Marker& marker : markers) mirrorMarker(marker);
}

// It shares the boxes and points of `earlier` where those are right already.
void mirrorSharing(Frame& frame, const Frame& earlier) {
    frame.flipX = !frame.flipX;
    frame.offset.x = -frame.offset.x;
    frame.motion.x = 0 - frame.motion.x;  // never a negative zero
    mirrorMarkers(frame.boxes, earlier.boxes);
    mirrorMarkers(frame.points, earlier.points);
}

}  // namespace

Schedule scheduleOf(const Clip& clip) {
    std::vector<Ticks> durations;
    durations.reserve(clip.frames.size());
    for (const Frame& frame : clip.frames) durations.push_back(frame.duration);
    return {durations, clip.playback};
}

Ticks authoredLength(const Clip& clip) {
    Ticks length{0};
    for (const Frame& frame : clip.frames) length += frame.duration;
    return length;
}

bool hasMotion(const Clip& clip) {
    return std::ranges::any_of(clip.frames, [](const Frame& frame) { return frame.motion != Vec2{}; });
}

int indexOf(const Clip& clip, FrameId id) {
    for (int index = 0; index < std::ssize(clip.frames); ++index)
        if (clip.frames[index]->id == id) return index;
    return -1;
}

FrameId unusedFrameId(const Clip& clip) {
    FrameId highest{};
    for (const Frame& frame : clip.frames) highest = std::max(highest, frame.id);
    return following(highest);
}

Frame mirrored(Frame frame) {
    mirrorSharing(frame, {});
    return frame;
}

bool isMirrorOf(const Clip& source, const Clip& mirror) {
    const auto mirrors = [](const Frame& own, const Frame& other) {
        if (own.duration != other.duration) return false;
        Frame frame = own;
        mirrorSharing(frame, other);
        return frame == other;
    };
    return source.playback == mirror.playback && std::ranges::equal(source.frames, mirror.frames, mirrors);
}

Clip asMirrorOf(const Clip& source, Clip mirror) {
    std::vector<Shared<Frame>>& frames = mirror.frames;
    const std::size_t common = std::min(frames.size(), source.frames.size());
    frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(common), frames.end());
    frames.reserve(source.frames.size());
    for (std::size_t index = 0; index < common; ++index) {
        Shared<Frame> next = source.frames[index];
        next.update([&](Frame& frame) { mirrorSharing(frame, frames[index]); });
        if (next != frames[index]) frames[index] = std::move(next);
    }
    for (std::size_t index = common; index < source.frames.size(); ++index)
        frames.emplace_back(mirrored(source.frames[index]));
    mirror.playback = source.playback;
    return mirror;
}

}  // namespace flipsheet::inline model
