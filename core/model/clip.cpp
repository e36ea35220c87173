#include "core/model/clip.hpp"

#include "core/base/angles.hpp"

namespace flipsheet::inline model {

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
    frame.flipX = !frame.flipX;
    frame.offset.x = -frame.offset.x;
    frame.motion.x = 0 - frame.motion.x;  // never a negative zero
    for (Box& box : frame.boxes) box.rect.x = -box.rect.right();
    for (NamedPoint& point : frame.points) {
        point.at.x = -point.at.x;
        point.angle = mirroredAngle(point.angle);
    }
    return frame;
}

Clip asMirrorOf(const Clip& source, Clip mirror) {
    const std::vector<Shared<Frame>> earlier = std::move(mirror.frames);
    mirror.frames.clear();
    mirror.frames.reserve(source.frames.size());
    for (const Frame& original : source.frames) {
        const std::size_t index = mirror.frames.size();
        Frame frame = mirrored(original);
        if (index < earlier.size()) {
            const Frame& old = earlier[index];
            if (old == frame) {
                mirror.frames.push_back(earlier[index]);
                continue;
            }
            if (old.boxes == frame.boxes) frame.boxes = old.boxes;
            if (old.points == frame.points) frame.points = old.points;
        }
        mirror.frames.emplace_back(std::move(frame));
    }
    mirror.playback = source.playback;
    return mirror;
}

}  // namespace flipsheet::inline model
