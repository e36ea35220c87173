#include "core/edit/within_limits.hpp"

#include <utility>

#include "core/base/angles.hpp"
#include "core/base/limits.hpp"

namespace flipsheet::edit {
namespace {

void limitPoint(Point& point) {
    point = {std::clamp(point.x, -kMaxCoordinate, kMaxCoordinate),
             std::clamp(point.y, -kMaxCoordinate, kMaxCoordinate)};
}

// Both ends stay within the limit, so that a mirror's do too.
void limitSpan(int& start, int& length) {
    const std::int64_t first = std::int64_t{start} + std::min(length, 0);
    length = static_cast<int>(std::min<std::int64_t>(std::abs(std::int64_t{length}), kMaxCoordinate));
    start = static_cast<int>(std::clamp<std::int64_t>(first, -kMaxCoordinate, kMaxCoordinate - length));
}

}  // namespace

void keepWithinLimits(Frame& frame) {
    frame.duration = std::clamp(frame.duration, Ticks{0}, kMaxDuration);
    limitPoint(frame.offset);
    frame.motion = {std::clamp<double>(frame.motion.x, -kMaxCoordinate, kMaxCoordinate),
                    std::clamp<double>(frame.motion.y, -kMaxCoordinate, kMaxCoordinate)};
    // Lists that are within the limits are only read, and so stay shared.
    for (std::size_t index = 0; index < frame.points.size(); ++index) {
        const NamedPoint& point = std::as_const(frame.points)[index];
        const bool isAngleAllowed = std::abs(point.angle) <= kMaxAngle;
        Point at = point.at;
        limitPoint(at);
        if (isAngleAllowed && at == point.at) continue;
        NamedPoint& limited = frame.points[index];
        limited.at = at;
        if (!isAngleAllowed)
            limited.angle = std::isfinite(limited.angle) ? std::fmod(limited.angle, kMaxAngle) + 0.0 : 0;
    }
    for (std::size_t index = 0; index < frame.boxes.size(); ++index) {
        const Rect given = std::as_const(frame.boxes)[index].rect;
        Rect rect = given;
        limitSpan(rect.x, rect.w);
        limitSpan(rect.y, rect.h);
        if (rect != given) frame.boxes[index].rect = rect;
    }
}

void keepWithinLimits(Playback& playback) {
    playback.speed = std::isnan(playback.speed) ? 1 : std::clamp(playback.speed, kMinSpeed, kMaxSpeed);
    playback.passes = std::clamp(playback.passes, 0, kMaxPasses);
    playback.loopStart = std::clamp(playback.loopStart, 0, kMaxFrames);
}

}  // namespace flipsheet::edit
