#include "core/edit/within_limits.hpp"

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
    for (NamedPoint& point : frame.points) {
        limitPoint(point.at);
        if (!(std::abs(point.angle) <= kMaxAngle))
            point.angle = std::isfinite(point.angle) ? std::fmod(point.angle, kMaxAngle) + 0.0 : 0;
    }
    for (Box& box : frame.boxes) {
        limitSpan(box.rect.x, box.rect.w);
        limitSpan(box.rect.y, box.rect.h);
    }
}

void keepWithinLimits(Playback& playback) {
    playback.speed = std::isnan(playback.speed) ? 1 : std::clamp(playback.speed, kMinSpeed, kMaxSpeed);
    playback.passes = std::clamp(playback.passes, 0, kMaxPasses);
    playback.loopStart = std::clamp(playback.loopStart, 0, kMaxFrames);
}

}  // namespace flipsheet::edit
