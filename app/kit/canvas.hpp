#pragma once

#include "app/kit/ui.hpp"
#include "app/kit/zoom.hpp"

namespace flipsheet::kit {

// A pane that shows art, with zoom about the pointer and panning. It clips drawing while it lives.
class Canvas {
public:
    // `content` is what fitting shows, clear of a `control` in the bottom right corner. Panning comes before
    // every handle that is asked for later.
    Canvas(Ui& ui, Camera& camera, const Area& area, const Rect& content, Zoom request,
           const Area& control = {});

    const Area& area() const { return area_; }
    // The size on screen of one pixel of the art.
    double unit() const { return unit_; }
    Vec2 toScreen(Vec2 art) const { return origin_ + art * unit_; }
    Area toScreen(const Rect& art) const {
        return {origin_.x + art.x * unit_, origin_.y + art.y * unit_, art.w * unit_, art.h * unit_};
    }
    // What is drawn from now on lies that much further, on whole pixels of the screen.
    void shift(Vec2 art);
    Vec2 toArt(Vec2 screen) const { return (screen - origin_) * (1 / unit_); }
    Point pixelAt(Vec2 screen) const;
    // In whole pixels of the art.
    Point distance(Vec2 onScreen) const;
    // The pixels between two points of the screen, both ends included.
    Rect spanned(Vec2 from, Vec2 to) const;
    Rect visible() const { return spanned(area_.corner(), {area_.right(), area_.bottom()}); }

private:
    Area area_;
    Painter::Clipping clipping_;
    Vec2 origin_;
    double unit_ = 1;
    double pixel_;
};

// "400%".
std::string zoomName(const Camera& camera);

// The largest whole zoom, or else the fraction, at which art fits an area.
double zoomToFit(Size art, const Area& area, double scale);

// Draws eight handles round a rectangle. While one is dragged, gives the rectangle as it would be.
// `start` is the rectangle as it was before the drag.
struct Resize {
    Rect rect{};
    Phase phase = Phase::Preview;
};
std::optional<Resize> resizeHandles(Ui& ui, const Canvas& canvas, const Rect& shown, const Rect& start);
void drawResizeHandles(Ui& ui, const Area& area, Rgba color);

}  // namespace flipsheet::kit
