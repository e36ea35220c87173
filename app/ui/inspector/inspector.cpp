#include "app/ui/inspector/inspector.hpp"

#include "app/editor/actions/fight_editing.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/layers/layer_actions.hpp"
#include "app/ui/variants/variant_panes.hpp"

namespace flipsheet::ui {

void pickAClip(const Scene& scene, Form& form, std::string_view label, ClipId chosen,
               const Change<ClipId>& change, bool offersNone) {
    const Clip* clip = scene.doc().clip(chosen);
    form.pick(label, clip != nullptr ? clip->name : "None", [&] {
        std::vector<MenuItem> items;
        if (offersNone) items.push_back(choosing("None", change, ClipId{}, clip == nullptr));
        for (const Clip& other : scene.doc().clips)
            items.push_back(choosing(other.name, change, other.id, other.id == chosen));
        return items;
    });
}

void nameField(const Scene& scene, std::string_view name, Area area, const TextField& field, edit::Named what,
               std::span<const std::string_view> usual) {
    Ui& ui = scene.ui;
    const Area anchor = area;
    const Area opener = area.takeRight(22, 2).centredRow(22);
    textField(ui, name, area, field);
    const Ui::Scope scope(ui, name);
    const std::string now = field.value.value_or("");
    // Tab passes it by, on its way from field to field; Edit > Rename Everywhere is the way by keyboard.
    if (!iconButton(ui, "More", opener, Icon::Dropdown, !usual.empty())) return;
    ui.menu = {anchor};
    for (const std::string_view title : usual)
        ui.menu->items.push_back(
            choosing(std::string(title), field.change, std::string(title), title == now));
    ui.menu->items.push_back({.title = "Rename Everywhere…",
                              .run =
                                  [act = scene.act, what, now] {
                                      act.onEditor([what, now](Editor& editor) {
                                          editor::askToRename(editor.workspace, what, now);
                                      });
                                  },
                              .icon = Icon::Rename,
                              .afterGap = !usual.empty()});
}

std::vector<MenuItem> easingItems(edit::Easing chosen, const Change<edit::Easing>& change) {
    std::vector<MenuItem> items;
    for (const std::string_view name : edit::kEasingNames) {
        const auto easing = static_cast<edit::Easing>(items.size());
        items.push_back(choosing(std::string(name), change, easing, easing == chosen));
    }
    return items;
}

std::string facingTitle(Facing facing) {
    if (facing == Facing::None) return "None";
    std::string title(facingName(facing));
    std::replace(title.begin(), title.end(), '_', ' ');
    title.front() = static_cast<char>(title.front() - 'a' + 'A');
    return title;
}

void drawInspector(const Scene& scene, Area area) {
    constexpr std::array<std::string_view, 5> kTabs{"Clip", "Frame", "Sheet", "Stage", "Look"};
    constexpr std::array kInspect{inspectClips, inspectFrames, inspectSheet, inspectStage, inspectLook};
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Inspector");
    ui.fill(area, ui.theme.panel);
    Area header = area.takeTop(kHeaderHeight).inset(4, 0);
    ui.fill(area.takeTop(1), ui.theme.window);
    const bool hasLooks = editor::hasLooks(scene.tab);
    const editor::InspectorTab wanted = scene.editor.workspace.panes.inspector;
    const int shown = static_cast<int>(
        wanted == editor::InspectorTab::Look && !hasLooks ? editor::InspectorTab::Sheet : wanted);
    if (const auto picked = tabs(ui, header, std::span(kTabs).first(hasLooks ? 5 : 4), shown))
        scene.act.onEditor([page = static_cast<editor::InspectorTab>(*picked)](Editor& editor) {
            if (page == editor::InspectorTab::Stage) editor::showStage(editor.workspace, true);
            editor.workspace.panes.inspector = page;
        });
    Form form(ui, kTabs[shown], area);
    kInspect[shown](scene, form);
}

}  // namespace flipsheet::ui
