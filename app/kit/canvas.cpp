#include "app/kit/canvas.hpp"

#include <cmath>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::kit {
namespace {

constexpr std::array kZooms{1.0 / 64, 1.0 / 32, 1.0 / 16, 0.125, 0.25, 0.5,  1.0,  2.0,  3.0,
                            4.0,      6.0,      8.0,      12.0,  16.0, 24.0, 32.0, 48.0, 64.0};

struct Handle {
    std::string_view name;
    Point side;
    Cursor cursor;
};

constexpr std::array<Handle, 8> kHandles{{{"Bottom right", {1, 1}, Cursor::ResizeFalling},
                                          {"Top left", {-1, -1}, Cursor::ResizeFalling},
                                          {"Top right", {1, -1}, Cursor::ResizeRising},
                                          {"Bottom left", {-1, 1}, Cursor::ResizeRising},
                                          {"Right", {1, 0}, Cursor::ResizeX},
                                          {"Left", {-1, 0}, Cursor::ResizeX},
                                          {"Bottom", {0, 1}, Cursor::ResizeY},
                                          {"Top", {0, -1}, Cursor::ResizeY}}};

Vec2 handlePlace(const Area& area, Point side) {
    return area.centre() + Vec2{side.x * area.w / 2, side.y * area.h / 2};
}

void zoomAbout(Camera& camera, Vec2 fromCentre, int direction) {
    const auto above = std::upper_bound(kZooms.begin(), kZooms.end(), camera.zoom * 1.01);
    const auto below = std::lower_bound(kZooms.begin(), kZooms.end(), camera.zoom / 1.01);
    if (direction > 0 ? above == kZooms.end() : below == kZooms.begin()) return;
    const double zoom = direction > 0 ? *above : *(below - 1);
    camera.centre = camera.centre + fromCentre * (1 / camera.zoom - 1 / zoom);
    camera.zoom = zoom;
    camera.fits = false;
}

void pan(Ui& ui, Camera& camera, const Area& area) {
    const bool withSpace = ui.input.heldKeys.contains("Space");
    ui.spaceWouldPan = ui.spaceWouldPan || ui.isPointerIn(area);
    if (ui.isPointerIn(area) && ui.input.wheelSource == WheelSource::Swipe) {
        const Vec2 notches = std::exchange(ui.input.wheel, {});
        camera.centre =
            camera.centre + Vec2{notches.x, -notches.y} * (kWheelNotch * ui.scale() / camera.zoom);
        camera.fits = false;
    }
    for (const Button button : {Button::Middle, Button::Left}) {
        if (button == Button::Left && !withSpace) continue;
        const Touch touch = ui.touch(button == Button::Left ? "Pan with Space" : "Pan", area,
                                     {.cursor = Cursor::Move, .button = button});
        if (touch.pressed) camera.centreAtPress = camera.centre;
        if (touch.pressed && withSpace) ui.spaceHasPanned = true;
        if (!touch.drag) continue;
        camera.centre = camera.centreAtPress - touch.delta * (ui.scale() / camera.zoom);
        camera.fits = false;
    }
}

// The art moves aside for the control, but does not give up a whole zoom for it.
void fit(Camera& camera, const Rect& content, const Area& area, const Area& control, double scale) {
    const auto zoomFor = [&](const Area& room) {
        return std::min(zoomToFit(content.size(), room, scale), 16 * std::ceil(scale));
    };
    Area room = area.inset(12);
    const double zoom = zoomFor(room);
    if (overlaps(room.centred(content.w * zoom / scale, content.h * zoom / scale), control)) {
        const Area beside{room.x, room.y, control.x - 4 - room.x, room.h};
        const Area above{room.x, room.y, room.w, control.y - 4 - room.y};
        const Area& clear = zoomFor(beside) > zoomFor(above) ? beside : above;
        if (!clear.empty() && (zoom < 1 || zoomFor(clear) == zoom)) room = clear;
    }
    camera.zoom = zoomFor(room);
    camera.centre = Vec2{content.x + content.w / 2.0, content.y + content.h / 2.0} +
                    (area.centre() - room.centre()) * (scale / camera.zoom);
    camera.fittedArea = area;
}

int wholePixels(double value) {
    return static_cast<int>(std::clamp<double>(value, -kMaxCoordinate, kMaxCoordinate));
}

}  // namespace

double zoomToFit(Size art, const Area& area, double scale) {
    if (art.empty()) return 1;
    const double zoom = std::max(std::min(area.w / art.w, area.h / art.h) * scale, 1e-5);
    return zoom >= 1 ? std::floor(zoom) : zoom;
}

Canvas::Canvas(Ui& ui, Camera& camera, const Area& area, const Rect& content, Zoom request,
               const Area& control)
    : area_(area), clipping_(ui, area), pixel_(ui.pixel()) {
    if (request == Zoom::Fit) camera.fits = true;
    // Refitting during a drag would move the art from under the pointer.
    if (camera.fits && (!ui.isDragging() || camera.fittedArea != area))
        fit(camera, content, area, control, ui.scale());
    if (request == Zoom::In || request == Zoom::Out) zoomAbout(camera, {}, request == Zoom::In ? 1 : -1);
    if (ui.isPointerIn(area) && ui.input.wheelSource != WheelSource::Swipe)
        camera.wheel += std::exchange(ui.input.wheel.y, 0);
    while (std::abs(camera.wheel) >= 1) {
        const int direction = camera.wheel > 0 ? 1 : -1;
        zoomAbout(camera, (ui.pointer() - area.centre()) * ui.scale(), direction);
        camera.wheel -= direction;
    }
    pan(ui, camera, area);

    unit_ = camera.zoom / ui.scale();
    const Vec2 origin = (area.centre() - camera.centre * unit_) * ui.scale();
    origin_ = Vec2{std::round(origin.x), std::round(origin.y)} * ui.pixel();
}

void Canvas::shift(Vec2 art) {
    const Vec2 pixels = art * (unit_ / pixel_);
    origin_ = origin_ + Vec2{std::round(pixels.x), std::round(pixels.y)} * pixel_;
}

Point Canvas::pixelAt(Vec2 screen) const {
    const Vec2 art = toArt(screen);
    return {wholePixels(std::floor(art.x)), wholePixels(std::floor(art.y))};
}

Point Canvas::distance(Vec2 onScreen) const {
    return {wholePixels(std::round(onScreen.x / unit_)), wholePixels(std::round(onScreen.y / unit_))};
}

Rect Canvas::spanned(Vec2 from, Vec2 to) const {
    const Point a = pixelAt(from);
    const Point b = pixelAt(to);
    return unite({a.x, a.y, 1, 1}, {b.x, b.y, 1, 1});
}

std::string zoomName(const Camera& camera) {
    return formatNumber(camera.zoom * 100, camera.zoom < 0.1 ? 1 : 0) + "%";
}

std::optional<Resize> resizeHandles(Ui& ui, const Canvas& canvas, const Rect& shown, const Rect& start) {
    const Area area = canvas.toScreen(shown);
    const double reach = std::clamp(std::min(area.w, area.h) / 3, 5.0, 10.0);
    std::optional<Resize> resize;
    for (const Handle& handle : kHandles) {
        const Area grip = areaAround(handlePlace(area, handle.side), reach)
                              .inset(handle.side.x == 0 ? (reach - area.w) / 2 : 0,
                                     handle.side.y == 0 ? (reach - area.h) / 2 : 0);
        const Touch touch = ui.touch(handle.name, grip, {.cursor = handle.cursor});
        if (!touch.drag) continue;
        const Point by = canvas.distance(touch.delta);
        resize = {
            rectFromEdges(handle.side.x < 0 ? std::min(start.x + by.x, start.right() - 1) : start.x,
                          handle.side.y < 0 ? std::min(start.y + by.y, start.bottom() - 1) : start.y,
                          handle.side.x > 0 ? std::max(start.right() + by.x, start.x + 1) : start.right(),
                          handle.side.y > 0 ? std::max(start.bottom() + by.y, start.y + 1) : start.bottom()),
            *touch.drag};
    }
    return resize;
}

void drawResizeHandles(Ui& ui, const Area& area, Rgba color) {
    for (const Handle& handle : kHandles) {
        if ((handle.side.x == 0 && area.w < 36) || (handle.side.y == 0 && area.h < 36)) continue;
        const Area grip = areaAround(handlePlace(area, handle.side), 6);
        ui.fill(grip, kWhite);
        ui.outline(grip, color);
    }
}

}  // namespace flipsheet::kit
