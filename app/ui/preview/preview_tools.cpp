#include <fmt/core.h>

#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/selecting.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/preview/point_marks.hpp"
#include "app/ui/preview/travel.hpp"
#include "core/base/strings.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/placing.hpp"

namespace flipsheet::ui {
namespace {

void editShownFrame(const Scene& scene, const char* name, Phase phase, const Frame& shown,
                    const std::function<void(Frame&)>& change) {
    scene.act.edit(name, phase,
                   [frame = edit::FrameSelection{{scene.selection().clip}, {shown.id}},
                    change](Document doc) { return edit::updateFrames(std::move(doc), frame, change); });
}

void dragMarker(const Scene& scene, const Canvas& canvas, const Frame& shown, const Touch& touch,
                edit::Marker marker) {
    if (touch.hovered)
        scene.ui.hint =
            "Drag to move it, or nudge it with the arrows. Right-click to copy it to other frames";
    if (touch.pressed || touch.rightClicked)
        scene.act([marker](Editor& editor, Tab& tab) {
            editor::pickMarker(editor.workspace, tab.session, marker);
        });
    if (touch.rightClicked)
        openCommandMenu(scene, {"frames.fit_box", "frames.copy_next", "frames.copy_all", "-", "edit.copy",
                                "edit.delete"});
    if (touch.drag)
        editShownFrame(scene, marker.type == edit::Marker::Type::Box ? "Move Box" : "Move Point", *touch.drag,
                       shown, [marker, by = canvas.distance(touch.delta)](Frame& frame) {
                           edit::moveMarker(frame, marker, by);
                       });
}

void resizeSelectedBox(const Scene& scene, const Canvas& canvas, const Frame& shown, int index) {
    const Clip& clip = *scene.session.committed().clip(scene.selection().clip);
    const int place = indexOf(clip, shown.id);
    if (place < 0 || index >= std::ssize(clip.frames[place]->boxes)) return;
    const Ui::Scope scope(scene.ui, "Selected box");
    if (const auto resize =
            resizeHandles(scene.ui, canvas, shown.boxes[index].rect, clip.frames[place]->boxes[index].rect))
        editShownFrame(scene, "Resize Box", resize->phase, shown,
                       [index, rect = resize->rect](Frame& frame) { frame.boxes[index].rect = rect; });
}

void dragPoints(const Scene& scene, const Canvas& canvas, const Frame& shown) {
    for (int index = 0; index < std::ssize(shown.points); ++index) {
        const NamedPoint& point = shown.points[index];
        const Ui::Scope scope(scene.ui, "Point " + point.name, -1 - index);
        const Touch touch =
            scene.ui.touch("", areaAround(canvas.toScreen(toVec2(point.at)), 14),
                           {.text = fmt::format("{} {}", point.at.x, point.at.y), .cursor = Cursor::Move});
        dragMarker(scene, canvas, shown, touch, {edit::Marker::Type::Point, index});
    }
}

// At the first corner where it hides no other label.
Area labelBox(Ui& ui, const Box& box, const Area& area, std::vector<Area>& others) {
    const double width = ui.textWidth(box.name, Font::Small) + 8;
    const double above = area.y - 17;
    const double below = area.bottom() + 1;
    const double first = box.kind == "solid" ? below : above;
    Area place;
    for (const Vec2 corner : {Vec2{area.x, first}, Vec2{area.right() - width, first},
                              Vec2{area.x, above + below - first}, Vec2{area.x, below + 17}}) {
        place = {corner.x, corner.y, width, 16};
        if (std::none_of(others.begin(), others.end(),
                         [&](const Area& other) { return overlaps(other, place); }))
            break;
    }
    return others.emplace_back(badge(ui, place.corner(), box.name, colorOfKind(box.kind), kBlack));
}

void drawBoxes(const Scene& scene, const Canvas& canvas, const Frame& shown, edit::Marker selected,
               bool isEditable) {
    Ui& ui = scene.ui;
    const bool hasBox = selected.type == edit::Marker::Type::Box && isEditable;
    if (hasBox) resizeSelectedBox(scene, canvas, shown, selected.index);
    const bool isOverArt = canvas.toScreen(artOf(scene.doc(), shown)).contains(ui.pointer());
    std::vector<Area> tags;
    for (int index = static_cast<int>(shown.boxes.size()) - 1; index >= 0; --index) {
        const Box& box = shown.boxes[index];
        const edit::Marker marker{edit::Marker::Type::Box, index};
        const Area area = canvas.toScreen(box.rect);
        drawBox(ui, box, area, marker == selected);
        const Area tag = labelBox(ui, box, area, tags);
        if (!isEditable) continue;
        const Ui::Scope scope(ui, "Box " + box.name, 1 + index);
        dragMarker(
            scene, canvas, shown,
            ui.touch("", tag,
                     {.text = fmt::format("{} {} {} {}", box.rect.x, box.rect.y, box.rect.w, box.rect.h),
                      .cursor = Cursor::Move}),
            marker);
        // Over the art only its edge takes the pointer, so that the picture can still be dragged.
        if (marker == selected || !isOverArt || !area.inset(6).contains(ui.pointer()))
            dragMarker(scene, canvas, shown, ui.touch("Inside", area.inset(-3), {.cursor = Cursor::Move}),
                       marker);
    }
    if (hasBox)
        drawResizeHandles(ui, canvas.toScreen(shown.boxes[selected.index].rect),
                          colorOfKind(shown.boxes[selected.index].kind));
}

// The cross moves and the picture stays, so on release the view shifts by as much as the origin did.
void dragOrigin(const Scene& scene, const Canvas& canvas, const Frame& shown, bool isEditable) {
    Ui& ui = scene.ui;
    const Vec2 origin = scene.doc().spriteOf(shown).origin;
    const std::string text = formatNumber(origin.x, 2) + " " + formatNumber(origin.y, 2);
    const Touch touch = isEditable ? ui.touch("Origin", areaAround(canvas.toScreen(Vec2{}), 16),
                                              {.text = text, .cursor = Cursor::Move})
                                   : Touch{};
    const Point by = touch.dragging || touch.dropped ? canvas.distance(touch.delta) : Point{};
    const Vec2 at = canvas.toScreen(toVec2(by));
    const Area& area = canvas.area();
    ui.record("Axes", areaAround(at, 2));
    const Rgba guide = faded(ui.theme.text, touch.dragging ? 0.6 : 0.2);
    ui.fill({area.x, at.y, area.w, ui.pixel()}, guide);
    ui.fill({at.x, area.y, ui.pixel(), area.h}, faded(guide, touch.dragging ? 1 : 0.5));
    ui.ring(at, 6, faded(kBlack, 0.7), 4);
    ui.ring(at, 6, touch.hovered || touch.held ? kWhite : kDarkTheme.accent, 2);
    if (touch.hovered || touch.held)
        ui.hint = ui.keyboard.reworded(
            "Drag the origin of the selected clips, as to the feet. With Alt, of the selected frames alone");
    if (touch.hovered) ui.tooltip(areaAround(at, 16), "Origin");
    if (!touch.dropped) return;

    const edit::FrameSelection frames =
        ui.input.modifiers.alt ? editor::markedFrames(scene.session).value_or(edit::FrameSelection{})
                               : edit::FrameSelection{scene.selection().clips};
    const Vec2 inSprite = toVec2({shown.flipX ? -by.x : by.x, shown.flipY ? -by.y : by.y});
    scene.act.edit("Move Origin", Phase::Commit, [frames, inSprite](const Document& doc) {
        return edit::moveOrigins(doc, frames, inSprite);
    });
    scene.view.preview.content = scene.view.preview.content.moved(Point{} - by);
    scene.view.preview.camera.centre = scene.view.preview.camera.centre - toVec2(by);
}

void selectPicture(const Scene& scene, bool selected) {
    scene.act([selected](Editor& editor, Tab& tab) {
        edit::Selection selection = tab.session.selection();
        selection.marker = {};
        tab.session.select(std::move(selection));
        editor.workspace.focus.onPicture = selected;
    });
}

void dragPicture(const Scene& scene, const Canvas& canvas, const Frame& shown) {
    Ui& ui = scene.ui;
    const edit::Selection& selection = scene.selection();
    const Area area = canvas.toScreen(artOf(scene.doc(), shown)).inset(-2);
    const Touch touch =
        ui.touch("Picture", area, {.text = fmt::format("{} {}", shown.offset.x, shown.offset.y)});
    if (scene.editor.workspace.focus.holdsPicture()) ui.dashedOutline(area, ui.theme.text);
    if (touch.hovered || touch.held)
        ui.hint = "Drag, or click and use the arrows, to nudge " +
                  (!selection.frames.empty()    ? counted(std::ssize(selection.frames), "selected frame")
                   : selection.clips.size() > 1 ? counted(std::ssize(selection.clips), "whole clip")
                                                : "the whole clip");
    if (touch.pressed) selectPicture(scene, true);
    if (touch.drag)
        scene.act.edit("Nudge", *touch.drag,
                       [frames = selection.framesOrClips(), by = canvas.distance(touch.delta)](Document doc) {
                           return edit::updateFrames(std::move(doc), frames,
                                                     [by](Frame& frame) { edit::moveFrame(frame, by); });
                       });
    const Touch around = ui.touch("Canvas", canvas.area());
    if (around.hovered) ui.hint = "The wheel zooms. Drag with the middle button or Space to pan";
    if (around.pressed) selectPicture(scene, false);
    if (touch.rightClicked || around.rightClicked)
        openCommandMenu(scene, {"frames.add_hit", "frames.add_hurt", "frames.add_point", "edit.paste", "-",
                                "frames.flip_x", "frames.flip_y", "-", "frames.align_feet",
                                "frames.align_centre", "frames.align_match"});
}

void placeMarker(const Scene& scene, const Canvas& canvas, bool isBox) {
    Ui& ui = scene.ui;
    const std::string& kind = scene.editor.workspace.tools.boxKind;
    const Touch touch = ui.touch("Canvas", canvas.area(), {.cursor = Cursor::Cross});
    if (touch.hovered)
        ui.hint =
            isBox ? fmt::format(
                        "Drag to draw a {} box on this frame. Its kind can be changed in the inspector", kind)
                  : "Click to place a point on this frame";
    if (touch.pressed)
        scene.act([](Editor& editor, Tab& tab) {
            editor::pauseOnMarkedFrame(editor.workspace.panes, tab.session);
        });
    const Vec2 origin = canvas.toScreen(Vec2{});
    const Point from = canvas.distance(touch.from - origin);
    const Point to = canvas.distance(ui.pointer() - origin);
    const Rect rect = rectFromEdges(std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                                    std::max(from.y, to.y));
    if (isBox && touch.dragging) {
        drawBox(ui, {.kind = kind}, canvas.toScreen(rect), true);
        badge(ui, ui.pointer() + Vec2{14, 14}, fmt::format("{} × {}", rect.w, rect.h), ui.theme.panel,
              ui.theme.text);
    }
    if (isBox && touch.dropped && !rect.empty())
        scene.act([kind, rect](Editor& editor, Tab& tab) {
            editor::addBoxAround(editor.workspace, tab.session, tab.art, kind, rect);
        });
    if (!isBox && touch.clicked)
        scene.act([to](Editor& editor, Tab& tab) { editor::addPointAt(editor.workspace, tab.session, to); });
}

}  // namespace

void drawBox(Ui& ui, const Box& box, const Area& area, bool isLit) {
    const Rgba color = colorOfKind(box.kind);
    ui.fill(area, faded(color, isLit ? 0.2 : 0.08));
    ui.outline(area, color, 0, isLit ? 2 : 1);
}

void usePreviewTool(const Scene& scene, const Canvas& canvas, const Frame& shown) {
    const editor::Workspace& workspace = scene.editor.workspace;
    const bool isMoving = workspace.tools.preview == editor::PreviewTool::Move;
    const bool isOwnClip = scene.session.transport.shownClip() == scene.selection().clip;
    const edit::Marker marker = scene.selection().marker;
    const edit::Marker selected =
        scene.session.markedFrame() == &shown && edit::exists(shown, marker) ? marker : edit::Marker{};
    const bool isEditable = isMoving && isOwnClip;
    drawMotionPath(scene, canvas);
    dragOrigin(scene, canvas, shown, isMoving);
    if (workspace.overlays.markers) {
        if (isEditable && selected.type == edit::Marker::Type::Point)
            turnPoint(scene, canvas, shown, shown.points[selected.index]);
        if (isEditable) dragPoints(scene, canvas, shown);
        drawBoxes(scene, canvas, shown, selected, isEditable);
        drawPoints(scene.ui, canvas, shown, selected, isEditable);
    }
    if (workspace.tools.preview == editor::PreviewTool::Motion) return useMotionTool(scene, canvas);
    isMoving ? dragPicture(scene, canvas, shown)
             : placeMarker(scene, canvas, workspace.tools.preview == editor::PreviewTool::Box);
}

}  // namespace flipsheet::ui
