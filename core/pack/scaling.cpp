#include "core/pack/scaling.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/base/strings.hpp"
#include "core/image/resample.hpp"

namespace flipsheet::pack {
namespace {

Point scaledPoint(Point point, double scale) {
    return {static_cast<int>(std::lround(point.x * scale)), static_cast<int>(std::lround(point.y * scale))};
}

// A small box does not vanish.
Rect scaledBox(const Rect& box, double scale) {
    const Point from = scaledPoint(box.corner(), scale), to = scaledPoint({box.right(), box.bottom()}, scale);
    const Rect covering = coveringRect(box, scale);
    const bool keepsWidth = to.x != from.x || box.empty(), keepsHeight = to.y != from.y || box.empty();
    return {keepsWidth ? from.x : covering.x, keepsHeight ? from.y : covering.y,
            keepsWidth ? to.x - from.x : covering.w, keepsHeight ? to.y - from.y : covering.h};
}

}  // namespace

Status checkScale(const PackSettings& settings) {
    const double scale = settings.scale, least = settings.smooth ? kLeastSmoothScale : kScaleLimit.least;
    if (!settings.smooth && scale != std::floor(scale))
        return Error{fmt::format("the scale is {}, but only smooth scaling takes other than a whole number",
                                 formatNumber(scale, 4))};
    if (scale >= least && scale <= kScaleLimit.most) return {};
    return Error{fmt::format("the scale is {}, but must be from {} to {}", formatNumber(scale, 4),
                             formatNumber(least, 2), kScaleLimit.most)};
}

Frame scaledFrame(Frame frame, double scale) {
    frame.offset = scaledPoint(frame.offset, scale);
    frame.motion = frame.motion * scale;
    for (Box& box : frame.boxes) box.rect = scaledBox(box.rect, scale);
    for (NamedPoint& point : frame.points) point.at = scaledPoint(point.at, scale);
    return frame;
}

}  // namespace flipsheet::pack
