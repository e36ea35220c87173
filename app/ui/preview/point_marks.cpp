#include "app/ui/preview/point_marks.hpp"

#include <cmath>

#include "core/base/angles.hpp"
#include "core/base/strings.hpp"
#include "core/edit/attachments.hpp"

namespace flipsheet::ui {
namespace {

constexpr Rgba kPointColor = rgb(0xffe066);
constexpr double kHandleLength = 44;
constexpr double kTickLength = 14;
constexpr double kAngleSnap = 15;

// The top of what the frame holds, before it is turned. Unlike its front, that is the same in a mirror.
Vec2 topOf(const Frame& frame) {
    return {0, frame.flipY ? 1.0 : -1.0};
}

Vec2 armEnd(const Canvas& canvas, const Frame& frame, const NamedPoint& point, double length) {
    return canvas.toScreen(toVec2(point.at)) + rotated(topOf(frame), point.angle) * length;
}

}  // namespace

void drawPoints(Ui& ui, const Canvas& canvas, const Frame& shown, edit::Marker selected, bool isEditable) {
    for (int index = 0; index < std::ssize(shown.points); ++index) {
        const NamedPoint& point = shown.points[index];
        const bool isSelected = selected == edit::Marker{edit::Marker::Type::Point, index};
        const bool hasHandle = isSelected && isEditable;
        const Vec2 at = canvas.toScreen(toVec2(point.at));
        const Vec2 end = armEnd(canvas, shown, point, hasHandle ? kHandleLength : kTickLength);
        if (hasHandle || point.angle != 0) {
            ui.line(at, end, faded(kBlack, 0.7), 3.5);
            ui.line(at, end, kPointColor, 1.5);
        }
        if (hasHandle) {
            ui.disc(end, 6, kBlack);
            ui.disc(end, 4.5, kWhite);
        }
        ui.disc(at, isSelected ? 7 : 5, isSelected ? kWhite : kBlack);
        ui.disc(at, 3.5, kPointColor);
        if (point.behind) ui.disc(at, 2, kBlack);
        // On the side that the arm leaves free.
        const double left = end.x > at.x + 1 ? -17 - ui.textWidth(point.name, Font::Small) : 9;
        badge(ui, at + Vec2{left, -8}, point.name, faded(kBlack, 0.65), kPointColor);
    }
}

void turnPoint(const Scene& scene, const Canvas& canvas, const Frame& shown, const NamedPoint& point) {
    Ui& ui = scene.ui;
    const std::string degrees = formatNumber(point.angle, 2) + "°";
    const Touch touch = ui.touch("Angle", areaAround(armEnd(canvas, shown, point, kHandleLength), 16),
                                 {.text = degrees, .cursor = Cursor::Hand});
    if (touch.hovered || touch.held)
        ui.hint = ui.keyboard.reworded("Drag to turn the point. With Shift, in steps of 15°");
    if (touch.dragging) badge(ui, ui.pointer() + Vec2{14, 14}, degrees, ui.theme.panel, ui.theme.text);
    if (!touch.drag) return;
    const double step = ui.input.modifiers.shift ? kAngleSnap : 1;
    const double angle =
        step *
            std::round(angleBetween(topOf(shown), ui.pointer() - canvas.toScreen(toVec2(point.at))) / step) +
        0.0;
    scene.act.edit("Turn Point", *touch.drag,
                   [frames = edit::framesAlongWith(scene.selection(), shown.id), name = point.name,
                    angle](Document doc) {
                       return edit::updatePoints(std::move(doc), frames, name,
                                                 [angle](NamedPoint& turned) { turned.angle = angle; });
                   });
}

}  // namespace flipsheet::ui
