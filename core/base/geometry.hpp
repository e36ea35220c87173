#pragma once

#include <algorithm>
#include <cstdint>

namespace flipsheet::inline base {

struct Point {
    int x = 0, y = 0;

    bool operator==(const Point&) const = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

// A position that may lie between pixels.
struct Vec2 {
    double x = 0, y = 0;

    bool operator==(const Vec2&) const = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    int w = 0, h = 0;

    bool operator==(const Size&) const = default;
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{w} * h; }
};

struct Rect {
    int x = 0, y = 0, w = 0, h = 0;

    bool operator==(const Rect&) const = default;
    constexpr int right() const { return x + w; }
    constexpr int bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Size size() const { return {w, h}; }
    constexpr bool empty() const { return size().empty(); }
    constexpr std::int64_t area() const { return size().area(); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect grown(int by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }
    constexpr bool contains(const Rect& r) const {
        return r.x >= x && r.y >= y && std::int64_t{r.x} + r.w <= right() &&
               std::int64_t{r.y} + r.h <= bottom();
    }
};

// How an atlas stores a picture.
enum class Turn { None, Clockwise, CounterClockwise };

constexpr Vec2 toVec2(Point p) {
    return {static_cast<double>(p.x), static_cast<double>(p.y)};
}

constexpr Rect rectOf(Size size) {
    return {0, 0, size.w, size.h};
}

constexpr Rect rectFromEdges(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
}

constexpr Rect transposed(const Rect& rect) {
    return {rect.y, rect.x, rect.h, rect.w};
}

constexpr Rect intersect(const Rect& a, const Rect& b) {
    const Rect common = rectFromEdges(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                                      std::min(a.bottom(), b.bottom()));
    return common.empty() ? Rect{} : common;
}

// An empty rectangle adds nothing.
constexpr Rect unite(const Rect& a, const Rect& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return rectFromEdges(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                         std::max(a.bottom(), b.bottom()));
}

constexpr bool overlaps(const Rect& a, const Rect& b) {
    return !intersect(a, b).empty();
}

constexpr Vec2 bottomCentre(Size size) {
    return {size.w / 2.0, static_cast<double>(size.h)};
}

}  // namespace flipsheet::inline base
