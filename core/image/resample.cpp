#include "core/image/resample.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <new>
#include <vector>

#include "core/base/yield.hpp"
#include "core/image/stb/resize.hpp"

namespace flipsheet::inline image {
namespace {

// 30 times 0.1 is a little more than 3.
constexpr double kRoundingSlack = 1e-7;

enum class Bled : std::uint8_t { No, Queued, Yes };

}  // namespace

Rect coveringRect(const Rect& rect, double scale) {
    const auto down = [=](int edge) { return static_cast<int>(std::floor(edge * scale + kRoundingSlack)); };
    const auto up = [=](int edge) { return static_cast<int>(std::ceil(edge * scale - kRoundingSlack)); };
    if (rect.empty()) return {down(rect.x), down(rect.y), 0, 0};
    return rectFromEdges(down(rect.x), down(rect.y), up(rect.right()), up(rect.bottom()));
}

Image resampled(const Image& picture, Point corner, double scale) {
    const Rect covered = coveringRect(picture.bounds().moved(corner), scale);
    Image out(covered.size());
    if (covered.empty()) return out;
    if (scale == 1) {
        out.paste(picture, picture.bounds(), {});
    } else {
        // A pixel that the picture only partly covers is averaged with clear ones.
        const int border = scale < 1 ? static_cast<int>(std::ceil(1 / scale)) + 1 : 0;
        const Vec2 shift = toVec2(covered.corner()) - toVec2(corner - Point{border, border}) * scale;
        if (!resizeInto(out, picture.crop(picture.bounds().grown(border)), scale, shift))
            throw std::bad_alloc();
    }
    std::ranges::replace_if(out.pixels(), [](Rgba pixel) { return pixel.a == 0; }, Rgba{});
    return out;
}

void bleedColors(Image& image, const Rect& part, int reach) {
    const Rect area = intersect(part, image.bounds());
    std::vector<Bled> states(static_cast<std::size_t>(area.area()));
    const auto stateAt = [&](int x, int y) -> Bled& {
        return states[static_cast<std::size_t>(y - area.y) * area.w + (x - area.x)];
    };
    const auto forNeighbours = [&](Point at, const auto& visit) {
        const Rect around = intersect({at.x - 1, at.y - 1, 3, 3}, area);
        for (int y = around.y; y < around.bottom(); ++y)
            for (int x = around.x; x < around.right(); ++x) visit(x, y);
    };
    std::vector<Point> ring, next;
    const auto queueAround = [&](Point at) {
        forNeighbours(at, [&](int x, int y) {
            if (stateAt(x, y) != Bled::No || image.at(x, y).a != 0) return;
            stateAt(x, y) = Bled::Queued;
            next.push_back({x, y});
        });
    };
    for (int y = area.y; y < area.bottom(); ++y, mayYield())
        for (int x = area.x; x < area.right(); ++x)
            if (image.at(x, y).a != 0) {
                stateAt(x, y) = Bled::Yes;
                queueAround({x, y});
            }

    for (int rings = 0; rings < reach && !next.empty(); ++rings) {
        ring.swap(next);
        next.clear();
        for (const Point at : ring) {
            int red = 0, green = 0, blue = 0, count = 0;
            forNeighbours(at, [&](int x, int y) {
                if (stateAt(x, y) != Bled::Yes) return;
                red += image.at(x, y).r;
                green += image.at(x, y).g;
                blue += image.at(x, y).b;
                ++count;
            });
            const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(count, 1)); };
            image.at(at.x, at.y) = {mean(red), mean(green), mean(blue), 0};
        }
        for (const Point at : ring) {
            stateAt(at.x, at.y) = Bled::Yes;
            queueAround(at);
        }
    }
}

}  // namespace flipsheet::inline image
