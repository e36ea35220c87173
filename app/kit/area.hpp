#pragma once

#include "core/base/geometry.hpp"

namespace flipsheet::kit {

// A part of the window, in pixels at a scale of 1. Panels are laid out by taking strips off one.
struct Area {
    double x = 0, y = 0, w = 0, h = 0;

    bool operator==(const Area&) const = default;
    double right() const { return x + w; }
    double bottom() const { return y + h; }
    Vec2 corner() const { return {x, y}; }
    Vec2 centre() const { return {x + w / 2, y + h / 2}; }
    bool empty() const { return w <= 0 || h <= 0; }
    bool contains(Vec2 p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }

    Area inset(double across, double down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    Area inset(double by) const { return inset(by, by); }
    Area moved(Vec2 by) const { return {x + by.x, y + by.y, w, h}; }
    Area centred(double width, double height) const {
        return {x + (w - width) / 2, y + (h - height) / 2, width, height};
    }
    Area centredRow(double height) const { return centred(w, height); }
    // One of `count` equal columns.
    Area column(int index, int count, double gap = 0) const {
        const double width = (w - gap * (count - 1)) / count;
        return {x + index * (width + gap), y, width, h};
    }

    // Each removes a strip, and a gap after it, and gives the strip.
    Area takeLeft(double width, double gap = 0) {
        const Area strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    Area takeRight(double width, double gap = 0) {
        const Area strip{right() - width, y, width, h};
        w -= width + gap;
        return strip;
    }
    Area takeTop(double height, double gap = 0) {
        const Area strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    Area takeBottom(double height, double gap = 0) {
        const Area strip{x, bottom() - height, w, height};
        h -= height + gap;
        return strip;
    }
};

inline Area areaAround(Vec2 centre, double side) {
    return {centre.x - side / 2, centre.y - side / 2, side, side};
}

inline Area areaBetween(Vec2 a, Vec2 b) {
    const Vec2 corner{std::min(a.x, b.x), std::min(a.y, b.y)};
    return {corner.x, corner.y, std::max(a.x, b.x) - corner.x, std::max(a.y, b.y) - corner.y};
}

// Empty if they do not meet.
inline Area intersect(const Area& a, const Area& b) {
    const Vec2 corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return {corner.x, corner.y, std::min(a.right(), b.right()) - corner.x,
            std::min(a.bottom(), b.bottom()) - corner.y};
}

inline bool overlaps(const Area& a, const Area& b) {
    return !intersect(a, b).empty();
}

}  // namespace flipsheet::kit
