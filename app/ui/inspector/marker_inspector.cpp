#include <fmt/core.h>

#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"

namespace flipsheet::ui {
namespace {

// The item may be gone by the time that a typed value arrives.
template <class Value, class Item>
Change<Value> editingItem(const Scene& scene, const char* name, const Frame& frame,
                          std::vector<Item> Frame::* items, int index,
                          const std::type_identity_t<std::function<void(Item&, Value)>>& change) {
    return editingFrames<Value>(scene, name, {{scene.selection().clip}, {frame.id}},
                                [items, index, change](Frame& edited, const Value& value) {
                                    if (index < std::ssize(edited.*items))
                                        change((edited.*items)[index], value);
                                });
}

void changeBox(const Scene& scene, const char* name, const Frame& frame, int index,
               const std::function<void(Box&)>& change) {
    editingItem<bool>(scene, name, frame, &Frame::boxes, index, [change](Box& box, bool) { change(box); })(
        true, Phase::Commit);
}

void inspectBoxData(const Scene& scene, Form& form, const Frame& frame, int index) {
    Ui& ui = scene.ui;
    const auto& data = frame.boxes[index].data;
    for (int entry = 0; entry < std::ssize(data); ++entry) {
        const auto setting = [&](std::string std::pair<std::string, std::string>::* part) {
            return editingItem<std::string>(
                scene, "Set Box Data", frame, &Frame::boxes, index,
                [entry, part](Box& box, const std::string& text) {
                    const bool isKey = part == &std::pair<std::string, std::string>::first;
                    const bool isTaken = std::any_of(box.data.begin(), box.data.end(),
                                                     [&](const auto& other) { return other.first == text; });
                    if (entry < std::ssize(box.data) && !(isKey && (isTaken || text.empty())))
                        box.data[entry].*part = text;
                });
        };
        Area row = form.row();
        const Area remover = row.takeRight(22, 2).centredRow(22);
        textField(ui, fmt::format("Key {}", entry + 1), row.column(0, 2, 4),
                  {data[entry].first, setting(&std::pair<std::string, std::string>::first), "Key"});
        textField(ui, fmt::format("Value {}", entry + 1), row.column(1, 2, 4),
                  {data[entry].second, setting(&std::pair<std::string, std::string>::second), "Value"});
        const Ui::Scope scope(ui, fmt::format("Key {}", entry + 1));
        if (iconButton(ui, "Remove", remover, Icon::Close, true))
            changeBox(scene, "Remove Box Data", frame, index,
                      [entry](Box& box) { box.data.erase(box.data.begin() + entry); });
    }
    if (!button(ui, "Add Data", form.row(),
                {.icon = Icon::Add, .tooltip = "A key and a value for the game, such as damage and 10"}))
        return;
    changeBox(scene, "Add Box Data", frame, index, [](Box& box) {
        std::string key = "damage";
        for (int number = 2; std::any_of(box.data.begin(), box.data.end(),
                                         [&](const auto& entry) { return entry.first == key; });
             ++number)
            key = fmt::format("key_{}", number);
        box.data.emplace_back(key, "");
    });
    scene.act.onEditor([number = data.size() + 1](Editor& editor) {
        editor.workspace.requests.field = fmt::format("Inspector/Key {}", number);
    });
}

void inspectBox(const Scene& scene, Form& form, const Frame& frame, int index) {
    const Box& box = frame.boxes[index];
    form.text("Name", {box.name, editingItem<std::string>(scene, "Rename Box", frame, &Frame::boxes, index,
                                                          [](Box& edited, const std::string& name) {
                                                              if (!name.empty()) edited.name = name;
                                                          })});
    const auto editKind = editingItem<std::string>(scene, "Set Box Kind", frame, &Frame::boxes, index,
                                                   [](Box& edited, const std::string& kind) {
                                                       if (kind.empty()) return;
                                                       if (edited.name == edited.kind) edited.name = kind;
                                                       edited.kind = kind;
                                                   });
    // The next box that is drawn is of the same kind.
    const Change<std::string> setKind = [editKind, act = scene.act](const std::string& kind, Phase phase) {
        editKind(kind, phase);
        if (!kind.empty()) act.onEditor([kind](Editor& editor) { editor.workspace.tools.boxKind = kind; });
    };
    Area kind = form.labelled("Kind");
    const Area opener = kind.takeRight(kRowHeight, 4);
    textField(scene.ui, "Kind", kind, {box.kind, setKind});
    if (iconButton(scene.ui, "Usual Kinds", opener, Icon::Dropdown, true)) {
        scene.ui.menu = {kind};
        for (const std::string usual : {"hit", "hurt", "solid"})
            scene.ui.menu->items.push_back(choosing(usual, setKind, usual, usual == box.kind));
    }
    const auto part = [&](std::string_view prefix, int Rect::* member, double least) {
        return NumberField{.value = box.rect.*member,
                           .change = editingItem<double>(
                               scene, "Set Box", frame, &Frame::boxes, index,
                               [member](Box& edited, double value) { edited.rect.*member = whole(value); }),
                           .least = least,
                           .prefix = prefix};
    };
    form.pair("Position", part("X", &Rect::x, -kMaxCoordinate), part("Y", &Rect::y, -kMaxCoordinate));
    form.pair("Size", part("W", &Rect::w, 1), part("H", &Rect::h, 1));
    inspectBoxData(scene, form, frame, index);
}

void inspectPoint(const Scene& scene, Form& form, const Frame& frame, int index) {
    const NamedPoint& point = frame.points[index];
    form.text("Name",
              {point.name, editingItem<std::string>(scene, "Rename Point", frame, &Frame::points, index,
                                                    [](NamedPoint& edited, const std::string& name) {
                                                        if (!name.empty()) edited.name = name;
                                                    })});
    const auto part = [&](std::string_view prefix, int Point::* member) {
        return NumberField{.value = point.at.*member,
                           .change = editingItem<double>(scene, "Move Point", frame, &Frame::points, index,
                                                         [member](NamedPoint& edited, double value) {
                                                             edited.at.*member = whole(value);
                                                         }),
                           .prefix = prefix};
    };
    form.pair("Position", part("X", &Point::x), part("Y", &Point::y));
}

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
            editingFrames<std::string>(scene, "Set Event", {{scene.selection().clip}, {frame.id}},
                                       [index](Frame& edited, const std::string& name) {
                                           if (index >= std::ssize(edited.events)) return;
                                           if (name.empty())
                                               edited.events.erase(edited.events.begin() + index);
                                           else
                                               edited.events[index] = name;
                                       });
        const std::string name = fmt::format("Event {}", index + 1);
        Area row = form.row();
        const Area remover = row.takeRight(22, 2).centredRow(22);
        textField(scene.ui, name, row, {frame.events[index], rename});
        const Ui::Scope scope(scene.ui, name);
        if (iconButton(scene.ui, "Remove", remover, Icon::Close, true)) rename("", Phase::Commit);
    }
}

}  // namespace flipsheet::ui
