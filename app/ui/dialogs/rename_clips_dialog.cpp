#include <fmt/core.h>

#include <set>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/staging.hpp"
#include "app/kit/form.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kRenamedRow = 24;

// Those that are selected, or with only one selected, all.
std::vector<ClipId> clipsToRename(const Scene& scene) {
    if (scene.selection().clips.size() > 1) return editor::inListOrder(scene.doc(), scene.selection().clips);
    std::vector<ClipId> all;
    all.reserve(scene.doc().clips.size());
    for (const Clip& clip : scene.doc().clips) all.push_back(clip.id);
    return all;
}

void previewNames(const Scene& scene, editor::RenameClipsDialog& dialog) {
    if (dialog.previewed == dialog.rule && dialog.revision == scene.session.revision()) return;
    dialog.previewed = dialog.rule;
    dialog.revision = scene.session.revision();
    const Document& doc = scene.doc();
    const std::vector<ClipId> clips = clipsToRename(scene);
    const std::set<ClipId> asked(clips.begin(), clips.end());
    dialog.names = edit::namesByRule(doc, clips, dialog.rule);
    const Document renamed = edit::renameClips(doc, dialog.names);
    dialog.rows.clear();
    for (std::size_t index = 0; index < doc.clips.size(); ++index) {
        const Clip& clip = doc.clips[index];
        const std::string& name = renamed.clips[index]->name;
        if (!asked.contains(clip.id) && name == clip.name) continue;
        const auto wanted = dialog.names.find(clip.id);
        const char* doubt = wanted == dialog.names.end() || wanted->second == name ? ""
                            : wanted->second.empty()                               ? "would be empty"
                                                                                   : "name is taken";
        dialog.rows.push_back({clip.name, name, doubt});
    }
}

void drawRenamedRows(Ui& ui, const editor::RenameClipsDialog& dialog, const Area& area) {
    ui.fill(area, ui.theme.well, 4);
    Scroller list(ui, "Preview", area.inset(10, 4));
    const auto count = static_cast<int>(dialog.rows.size());
    const Area rows = list.take(kRenamedRow * count);
    const auto [first, end] = list.visibleAmong(rows, count);
    for (int index = first; index < end; ++index) {
        const auto& [from, to, doubt] = dialog.rows[index];
        Area row{rows.x, rows.y + kRenamedRow * index, rows.w, kRenamedRow};
        label(ui, fmt::format("Old {}", index + 1), row.takeLeft(row.w * 0.45, 4), from, {ui.theme.dim});
        ui.text(row.takeLeft(24), from == to ? "" : "→", {ui.theme.dim});
        if (!doubt.empty())
            label(ui, fmt::format("Doubt {}", index + 1), row.takeRight(96, 4), doubt,
                  {ui.theme.warning, Font::Small});
        label(ui, fmt::format("New {}", index + 1), row, to, {from == to ? ui.theme.faint : ui.theme.text});
    }
}

}  // namespace

void drawRenameClipsDialog(const Scene& scene, editor::RenameClipsDialog& dialog) {
    Ui& ui = scene.ui;
    Modal modal(ui, "Rename Clips", "Rename Clips", {.width = 580, .height = 470});
    {
        Form form(ui, "Fields", modal.body.takeTop(142), 20);
        liveField(ui, "Find", form.labelled("Find"), dialog.rule.find,
                  "Part of a name; * stands for any text", Icon::None, dialog.isNew);
        liveField(ui, "Replace", form.labelled("Replace with"), dialog.rule.replacement, "Nothing",
                  Icon::None, false);
        liveField(ui, "Pattern", form.labelled("Pattern"), dialog.rule.pattern,
                  "Such as hero_{name}; also {state} {facing} {file} {n}", Icon::None, false);
    }
    previewNames(scene, dialog);
    drawRenamedRows(ui, dialog, modal.body.inset(20, 0));
    const auto changes =
        std::ranges::count_if(dialog.rows, [](const auto& row) { return row.from != row.to; });
    const bool renames = modal.action("Rename", Look::Primary, changes == 0 ? "No name would change" : "");
    if (renames)
        scene.act.edit("Rename Clips", Phase::Commit, [names = dialog.names](const Document& doc) {
            return editor::renameKeepingCombos(doc, names);
        });
    if (modal.action("Cancel") || modal.isDismissed() || renames) closeDialog(scene);
    label(ui, "Count", modal.footer,
          fmt::format("{} of {}", changes, counted(std::ssize(dialog.rows), "name")), {ui.theme.dim});
}

}  // namespace flipsheet::ui
