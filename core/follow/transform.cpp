#include "core/follow/transform.hpp"

#include <cmath>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/yield.hpp"

namespace flipsheet::follow {
namespace {

int nearestEdge(double place) {
    return static_cast<int>(std::floor(std::clamp(place, -kMaxCoordinate / 2.0, kMaxCoordinate / 2.0) + 0.5));
}

// The new pixels, along one axis, that an old pixel has become or gone into.
struct PixelRun {
    int begin = 0, end = 0;
};

std::vector<PixelRun> pixelRuns(int first, int count, int shift, const Transform& transform) {
    const auto placeOf = [&](double old) { return (old * transform.times + shift) / transform.over; };
    std::vector<PixelRun> runs;
    runs.reserve(count);
    for (int old = first; old < first + count; ++old) {
        const int middle = nearestEdge(placeOf(old + 0.5) - 0.5);
        runs.push_back(transform.times > transform.over
                           ? PixelRun{nearestEdge(placeOf(old)), nearestEdge(placeOf(old + 1))}
                           : PixelRun{middle, middle + 1});
    }
    return runs;
}

Rgba meanColor(const Image& image, PixelRun columns, PixelRun rows) {
    int red = 0, green = 0, blue = 0, alpha = 0;
    const int right = std::min(columns.end, image.width()), bottom = std::min(rows.end, image.height());
    for (int y = std::max(rows.begin, 0); y < bottom; ++y, mayYield()) {
        const Rgba* row = image.row(y);
        for (int x = std::max(columns.begin, 0); x < right; ++x) {
            const Rgba pixel = row[x];
            red += pixel.r * pixel.a;
            green += pixel.g * pixel.a;
            blue += pixel.b * pixel.a;
            alpha += pixel.a;
        }
    }
    if (alpha == 0) return {};
    const auto mean = [](int sum, int count) { return static_cast<std::uint8_t>(sum / count); };
    return {mean(red, alpha), mean(green, alpha), mean(blue, alpha),
            mean(alpha, (columns.end - columns.begin) * (rows.end - rows.begin))};
}

}  // namespace

Vec2 Transform::of(Point point) const {
    const Vec2 fine = toVec2(point) * times + toVec2(shift);
    return {fine.x / over, fine.y / over};
}

Rect Transform::of(const Rect& rect) const {
    if (rect.empty()) return rect;
    const Vec2 from = of(rect.corner()), to = of(Point{rect.right(), rect.bottom()});
    const int left = nearestEdge(from.x), top = nearestEdge(from.y);
    return {left, top, std::max(nearestEdge(to.x) - left, 1), std::max(nearestEdge(to.y) - top, 1)};
}

Image sampledBack(const Image& keyed, const Transform& transform, const Rect& part) {
    if (transform.times == transform.over) return keyed.crop(transform.of(part));
    const std::vector<PixelRun> columns = pixelRuns(part.x, part.w, transform.shift.x, transform);
    const std::vector<PixelRun> rows = pixelRuns(part.y, part.h, transform.shift.y, transform);
    Image sampled(part.size());
    for (int y = 0; y < part.h; ++y, mayYield())
        for (int x = 0; x < part.w; ++x) sampled.at(x, y) = meanColor(keyed, columns[x], rows[y]);
    return sampled;
}

}  // namespace flipsheet::follow
