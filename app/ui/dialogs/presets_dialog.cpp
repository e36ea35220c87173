#include "app/editor/files/presets.hpp"
#include "app/kit/fields.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kPresetRow = 54;

void drawPresetButtons(const Scene& scene, editor::PresetsDialog& state,
                       const editor::PresetsDialog::Entry& entry, Area& row) {
    Ui& ui = scene.ui;
    const auto doing = [&](auto action) {
        scene.act([action, name = entry.name](Editor& editor, Tab& tab) { action(editor, tab, name); });
    };
    // Removing cannot be undone, so it asks once more.
    if (state.removing == entry.name) {
        if (button(ui, "Keep", row.takeRight(56, 4).centredRow(kRowHeight))) state.removing.clear();
        if (button(ui, "Remove", row.takeRight(72, kGap).centredRow(kRowHeight), {.look = Look::Danger}))
            doing(editor::removePreset);
        return;
    }
    if (iconButton(ui, "Remove the Preset", row.takeRight(kRowHeight, 4).centredRow(kRowHeight), Icon::Delete,
                   true))
        state.removing = entry.name;
    if (entry.applied && button(ui, "Apply", row.takeRight(64, kGap).centredRow(kRowHeight)))
        doing(editor::usePreset);
}

void drawPreset(const Scene& scene, editor::PresetsDialog& state, const editor::PresetsDialog::Entry& entry,
                Area row) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, entry.name);
    const Area picture = row.takeLeft(row.h, 10);
    ui.fill(picture, behindArt(ui.theme, ui.theme.well), 4);
    if (!entry.applied)
        ui.icon(picture, Icon::Exclude, ui.theme.faint);
    else if (const Clip* clip = entry.applied->clip(entry.shown))
        drawPlaying(ui, {*entry.applied, scene.tab.art}, *clip, lookOf(*entry.applied, *clip),
                    scene.session.transport.clock(), picture.inset(1));
    drawPresetButtons(scene, state, entry, row);
    Area lines = row.centredRow(38);
    label(ui, "Name", lines.takeTop(20), entry.name,
          {entry.applied ? ui.theme.text : ui.theme.dim, Font::Strong});
    label(ui, "Note", lines, entry.note, {ui.theme.dim, Font::Small});
}

}  // namespace

void drawPresetsDialog(const Scene& scene, editor::PresetsDialog& state) {
    Ui& ui = scene.ui;
    const auto count = static_cast<double>(state.entries.size());
    Modal modal(ui, "Presets", "Layout Presets",
                {.width = 560, .height = 124 + kPresetRow * std::clamp(count, 1.0, 7.0)});
    if (state.entries.empty()) {
        ui.paragraph(
            modal.body.inset(20, 4),
            "A preset keeps this sheet's cut and its clips, with their names, facings, order and timing. "
            "Save it here, then apply it to the next sheet that is laid out the same way.",
            {ui.theme.dim});
    } else {
        Scroller list(ui, "List", modal.body.inset(20, 0));
        for (const editor::PresetsDialog::Entry& entry : state.entries)
            drawPreset(scene, state, entry, list.take(kPresetRow).inset(0, 4));
    }
    const std::string name(trimmed(state.name));
    const bool replaces = std::ranges::any_of(
        state.entries, [&](const auto& entry) { return fileNameKey(entry.name) == fileNameKey(name); });
    const bool saves =
        modal.action(replaces ? "Replace" : "Save", Look::Primary, name.empty() ? "Name the preset" : "");
    liveField(ui, "Name", modal.footer.centredRow(kRowHeight + 4), state.name, "Save this sheet's layout as…",
              Icon::None, state.isNew && state.entries.empty());
    if (saves) scene.act([name](Editor& editor, Tab& tab) { editor::savePreset(editor, tab, name); });
    if (modal.isDismissed()) closeDialog(scene);
}

}  // namespace flipsheet::ui
