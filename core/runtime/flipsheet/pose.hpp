#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <utility>

#include "clip.hpp"
#include "overlap.hpp"

namespace flipsheet::runtime {

// From the character's position.
struct BoxBounds {
    int x = 0, y = 0, w = 0, h = 0;
};

namespace detail {

// Art is taken to face right, unless its clip says otherwise.
inline bool mirrorsToFaceLeft(const Clip& clip) {
    return clip.facing == Facing::None || clip.facing == Facing::Right || clip.facing == Facing::UpRight ||
           clip.facing == Facing::DownRight;
}

// A facing to one side says so, also once packing has put the flips into the pixels. Otherwise the flip does.
inline bool looksLeft(Facing facing, bool flipX) {
    if (facing == mirrored(facing)) return flipX;
    return facing == Facing::Left || facing == Facing::UpLeft || facing == Facing::DownLeft;
}

inline BoxBounds boundsOf(const Box& box, bool mirrored) {
    return {mirrored ? -box.x - box.w : box.x, box.y, box.w, box.h};
}

// When a piece begins and ends in a step that takes time, as times of the clip.
inline std::pair<Ticks, Ticks> playedPiece(const Clip& clip, std::int64_t number, const SpanPiece& piece) {
    const Step step = clip.schedule.step(number);
    const Ticks authored = clip.frames[step.frame].duration;
    const bool returns = clip.schedule.indexOf(number) >= static_cast<int>(clip.frames.size());
    const auto played = [&](Ticks time) {
        const double scale = toSeconds(step.duration) / toSeconds(authored);
        return step.start +
               (time >= authored
                    ? step.duration
                    : roundToTicks(static_cast<double>(std::max(time, Ticks{0}).count()) * scale));
    };
    if (clip.playback.reverse == returns) return {played(piece.from), played(piece.to)};
    return {played(authored - piece.to), played(authored - piece.from)};
}

}  // namespace detail

// What a player shows at one moment, mirrored if it was told to face left. It lasts as long as the set of
// clips.
struct Pose {
    const Clip* clip = nullptr;
    const Frame* frame = nullptr;
    Ticks time{0};
    bool mirrored = false;

    explicit operator bool() const { return frame != nullptr; }

    // As a frame has them.
    float left() const { return mirrored ? -frame->left() - static_cast<float>(frame->w) : frame->left(); }
    float top() const { return frame->top(); }
    bool flipX() const { return frame->flipX != mirrored; }
    bool flipY() const { return frame->flipY; }
    BoxBounds bounds(const Box& box) const { return detail::boundsOf(box, mirrored); }
    Position at(const Point& point) const { return {(mirrored ? -1.0 : 1.0) * point.x, 1.0 * point.y}; }
    double angle(const Point& point) const { return mirrored ? 0 - point.angle : point.angle; }

    // If so, what a point holds is mirrored before it is turned.
    bool looksLeft() const { return detail::looksLeft(clip->facing, frame->flipX) != mirrored; }

    // A span holds from its start up to, but not at, its end. None holds once the clip has finished.
    bool inSpan(std::string_view name) const {
        if (!frame || frame->spans.empty() || time >= clip->schedule.length()) return false;
        const std::int64_t number = clip->schedule.stepAt(time);
        for (const SpanPiece& piece : frame->spans) {
            if (piece.name != name) continue;
            if (number >= clip->schedule.stepCount()) return true;  // a still
            const auto [from, to] = detail::playedPiece(*clip, number, piece);
            if (time >= from && time < to) return true;
        }
        return false;
    }
};

}  // namespace flipsheet::runtime
