#include "core/model/clip.hpp"

#include "core/base/angles.hpp"

namespace flipsheet::inline model {
namespace {

Box mirroredMarker(Box box) {
    box.rect.x = -box.rect.right();
    return box;
}

NamedPoint mirroredMarker(NamedPoint point) {
    point.at.x = -point.at.x;
    point.angle = mirroredAngle(point.angle);
    return point;
}

template <class Marker>
void mirrorMarkers(SharedList<Marker>& markers, const SharedList<Marker>& earlier) {
    const auto mirrors = [](const Marker& own, const Marker& other) { return mirroredMarker(own) == other; };
    if (std::ranges::equal(markers.items(), earlier.items(), mirrors))
        markers = earlier;
    else
        for (Marker& marker : markers) marker = mirroredMarker(std::move(marker));
}

// It shares the boxes and points of `earlier` where those are right already.
Frame mirroredSharing(Frame frame, const Frame& earlier) {
    frame.flipX = !frame.flipX;
    frame.offset.x = -frame.offset.x;
    frame.motion.x = 0 - frame.motion.x;  // never a negative zero
    mirrorMarkers(frame.boxes, earlier.boxes);
    mirrorMarkers(frame.points, earlier.points);
    return frame;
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
    return mirroredSharing(std::move(frame), {});
}

bool isMirrorOf(const Clip& source, const Clip& mirror) {
    const auto mirrors = [](const Frame& own, const Frame& other) {
        return own.duration == other.duration && mirroredSharing(own, other) == other;
    };
    return source.playback == mirror.playback && std::ranges::equal(source.frames, mirror.frames, mirrors);
}

Clip asMirrorOf(const Clip& source, Clip mirror) {
    std::vector<Shared<Frame>>& frames = mirror.frames;
    const std::size_t common = std::min(frames.size(), source.frames.size());
    frames.erase(frames.begin() + static_cast<std::ptrdiff_t>(common), frames.end());
    frames.reserve(source.frames.size());
    for (std::size_t index = 0; index < common; ++index)
        if (Frame frame = mirroredSharing(source.frames[index], frames[index]); frame != *frames[index])
            frames[index] = std::move(frame);
    for (std::size_t index = common; index < source.frames.size(); ++index)
        frames.emplace_back(mirrored(source.frames[index]));
    mirror.playback = source.playback;
    return mirror;
}

}  // namespace flipsheet::inline model
