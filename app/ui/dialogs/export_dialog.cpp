#include <fmt/core.h>

#include <algorithm>

#include "app/editor/files/export_choices.hpp"
#include "app/editor/files/exports.hpp"
#include "app/editor/page/real_folders.hpp"
#include "app/kit/form.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/dialogs/export_parts.hpp"
#include "core/formats/table.hpp"

namespace flipsheet::ui {
namespace {

void drawTargetList(const Scene& scene, const editor::ExportDraft& draft, Area area) {
    Ui& ui = scene.ui;
    Form form(ui, "Targets", area, 10);
    for (int index = 0; index < std::ssize(draft.targets); ++index) {
        const Ui::Scope scope(ui, fmt::format("Target {}", index + 1));
        const Area row = form.row(44);
        Area inside = row.inset(10, 5);
        ui.fill(row,
                index == draft.shown ? faded(ui.theme.accent, 0.16)
                                     : faded(ui.theme.raised, ui.isPointerIn(row) ? 1 : 0.5),
                kRadius);
        if (iconButton(ui, "Remove", inside.takeRight(14, 4).centred(20, 20), Icon::Close))
            editDraft(scene.act, [index](editor::ExportDraft& edited, const Tab&) {
                edited.targets.erase(edited.targets.begin() + index);
                edited.shown =
                    std::max(std::min(edited.shown, static_cast<int>(edited.targets.size()) - 1), 0);
            });
        const Touch touch = ui.touch("", row, {.text = draft.targets[index].format, .takesFocus = true});
        focusRing(ui, touch, row);
        ui.text(inside.takeTop(18), formatTitle(draft.targets[index]), {ui.theme.text});
        ui.text(inside, draft.targets[index].path.filename().string(),
                {.color = ui.theme.dim, .font = Font::Small, .keepsEnd = true});
        if (touch.clicked)
            editDraft(scene.act, [index](editor::ExportDraft& edited, const Tab&) {
                edited.shown = index;
                edited.shownSingle = 0;
            });
    }
    if (button(ui, "Add a Target", form.row(28),
               {.icon = Icon::Add, .look = Look::Quiet, .tooltip = "Every target is written on each export"}))
        editDraft(scene.act, [&host = scene.editor.host](editor::ExportDraft& edited, const Tab& tab) {
            editor::addExportTarget(edited, host, tab);
        });
}

}  // namespace

void editDraft(const Intents& act, std::function<void(editor::ExportDraft&, const Tab&)> change) {
    act([change = std::move(change)](Editor& editor, Tab& tab) {
        if (editor::ExportDraft* draft = editor::exportDraftIn(editor.workspace.dialog)) change(*draft, tab);
    });
}

std::string formatTitle(const ExportTarget& target) {
    if (editor::isForGameMaker(target)) return "GameMaker strips";
    const formats::Format* format = formats::findFormat(target.format);
    return format != nullptr ? std::string(format->title) : target.format;
}

void drawExportDialog(const Scene& scene, editor::ExportDialog& state) {
    Ui& ui = scene.ui;
    const editor::ExportDraft& draft = state.draft;
    Modal modal(ui, "Export", "Export " + scene.tab.file.title, {.width = 1200, .height = 700});
    Area body = modal.body;
    ui.fill(body.takeTop(1), ui.theme.window);
    ui.fill(body.takeBottom(1), ui.theme.window);
    drawTargetList(scene, draft, body.takeLeft(std::min(body.w * 0.2, 210.0)));
    ui.fill(body.takeLeft(1), ui.theme.window);
    const bool hasTarget = draft.shown < std::ssize(draft.targets);
    if (hasTarget) {
        drawExportSettings(scene, draft, body.takeLeft(std::min(body.w * 0.45, 350.0)));
        drawExportPreview(scene, draft, state.view, body);
    } else {
        emptyHint(ui, body, Icon::Export, "Add a target: a format, and where to write it.");
    }
    const bool downloads =
        scene.editor.host.page && std::ranges::none_of(draft.targets, editor::isOnDisk, &ExportTarget::path);
    const bool exports =
        modal.action(downloads ? "Download" : "Export", Look::Primary, hasTarget ? "" : "Add a target first");
    if (modal.action("Keep Settings") || exports)
        scene.act([](Editor& editor, Tab& tab) {
            editor::keepExportTargets(editor.workspace.dialog, tab.session);
        });
    if (exports) scene.act([](Editor& editor, Tab& tab) { editor::exportAgain(editor, tab); });
    if (modal.action("Cancel") || modal.isDismissed()) closeDialog(scene);
    if (downloads) return;
    if (const auto onSave = checkbox(ui, "Export on every save", modal.footer, draft.exportOnSave))
        editDraft(scene.act,
                  [onSave](editor::ExportDraft& edited, const Tab&) { edited.exportOnSave = *onSave; });
}

}  // namespace flipsheet::ui
