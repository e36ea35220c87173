#include <fmt/core.h>

#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "app/ui/inspector/point_inspector.hpp"
#include "app/ui/inspector/sound_inspector.hpp"

namespace flipsheet::ui {
namespace {

// Gives whether it is the selected one.
bool drawMarkerRow(const Scene& scene, Form& form, const Frame& frame, edit::Marker marker) {
    Ui& ui = scene.ui;
    const bool isBox = marker.type == edit::Marker::Type::Box;
    const std::string& name = isBox ? frame.boxes[marker.index].name : frame.points[marker.index].name;
    const bool isSelected = scene.selection().marker == marker;
    const Ui::Scope scope(ui, (isBox ? "Box " : "Point ") + name,
                          isBox ? marker.index + 1 : -marker.index - 1);
    Area row = form.row();
    const Area wholeRow = row;
    ui.fill(
        row,
        isSelected ? faded(ui.theme.accent, 0.16) : faded(ui.theme.raised, ui.isPointerIn(row) ? 1 : 0.55),
        kRadius);
    if (iconButton(ui, "Delete", row.takeRight(24).centred(22, 22), Icon::Delete))
        editingFrames<edit::Marker>(scene, isBox ? "Delete Box" : "Delete Point",
                                    {{scene.selection().clip}, {frame.id}},
                                    edit::removeMarker)(marker, Phase::Commit);
    const Touch touch = ui.touch("", wholeRow, {.takesFocus = true});
    focusRing(ui, touch, wholeRow);
    const Area mark = row.takeLeft(26).centred(10, 10);
    isBox ? ui.fill(mark, colorOfKind(frame.boxes[marker.index].kind), 2)
          : ui.disc(mark.centre(), 4.5, ui.theme.warning);
    const std::string_view kind = isBox ? std::string_view(frame.boxes[marker.index].kind) : "point";
    if (kind != name)
        ui.text(row.takeRight(std::min(ui.textWidth(kind, Font::Small), 70.0), 4), kind,
                {ui.theme.faint, Font::Small});
    ui.text(row, name, {ui.theme.text});
    if (touch.clicked)
        scene.act([marker, isSelected](Editor& editor, Tab& tab) {
            edit::Selection selection = tab.session.selection();
            selection.marker = isSelected ? edit::Marker{} : marker;
            tab.session.select(std::move(selection));
            editor.workspace.focus.pane = editor::Pane::Preview;
        });
    return isSelected;
}

void drawCopyButtons(const Scene& scene, Form& form, bool isBox) {
    const Area row = form.row();
    const int count = isBox ? 3 : 2;
    if (isBox) commandButton(scene, "frames.fit_box", "Fit to art", row.column(0, count, 4));
    commandButton(scene, "frames.copy_next", "To next", row.column(count - 2, count, 4));
    commandButton(scene, "frames.copy_all", "To all", row.column(count - 1, count, 4));
}

}  // namespace

void inspectMarkers(const Scene& scene, Form& form, const Frame& frame) {
    const bool isOneOfSeveral = scene.selection().frames.size() > 1;
    form.heading(isOneOfSeveral ? fmt::format("Boxes and points of frame {}",
                                              indexOf(*scene.session.clip(), frame.id) + 1)
                                : "Boxes and points");
    for (int index = 0; index < std::ssize(frame.boxes); ++index) {
        if (!drawMarkerRow(scene, form, frame, {edit::Marker::Type::Box, index})) continue;
        inspectBox(scene, form, frame, index);
        drawCopyButtons(scene, form, true);
    }
    for (int index = 0; index < std::ssize(frame.points); ++index) {
        if (!drawMarkerRow(scene, form, frame, {edit::Marker::Type::Point, index})) continue;
        inspectPoint(scene, form, frame, index);
        drawCopyButtons(scene, form, false);
    }
    const Area row = form.row();
    commandButton(scene, "frames.add_hit", "Hit", row.column(0, 3, 4));
    commandButton(scene, "frames.add_hurt", "Hurt", row.column(1, 3, 4));
    commandButton(scene, "frames.add_point", "Point", row.column(2, 3, 4));
}

void inspectEvents(const Scene& scene, Form& form, const Frame& frame) {
    commandIcon(scene, "frames.add_event", form.heading("Events").takeRight(24).centred(24, 24), Icon::Add,
                true);
    if (frame.events.empty()) form.note("An event tells the game when this frame begins, as for a sound.");
    for (int index = 0; index < std::ssize(frame.events); ++index) {
        const auto rename =
            scene.act.editing<std::string>("Set Event", [clip = scene.selection().clip, id = frame.id, index](
                                                            const Document& doc, const std::string& name) {
                return edit::renameEvent(doc, clip, id, index, name);
            });
        const std::string name = fmt::format("Event {}", index + 1);
        Area row = form.row();
        const Area remover = row.takeRight(22, 2).centredRow(22);
        nameField(scene, name, row, {frame.events[index], rename}, edit::Named::Event);
        const Ui::Scope scope(scene.ui, name);
        if (iconButton(scene.ui, "Remove", remover, Icon::Close, true)) rename("", Phase::Commit);
        inspectSound(scene, form, frame.events[index]);
    }
}

}  // namespace flipsheet::ui
