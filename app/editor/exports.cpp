#include "app/editor/exports.hpp"

#include <fmt/core.h>

#include "app/editor/saving.hpp"
#include "app/editor/upkeep.hpp"
#include "core/base/strings.hpp"
#include "core/formats/exporting.hpp"

namespace flipsheet {
namespace {

std::string exportSummary(const Host& host, const ExportReport& report) {
    if (report.written.empty()) return "The exported files are already up to date.";
    const Path& last = report.written.back();
    const auto others = std::ssize(report.written) - 1;
    return fmt::format("Exported {}{} to {}", last.filename().string(),
                       others > 0 ? " and " + counted(others, "more file") : "",
                       shortPath(host, last.parent_path()));
}

}  // namespace

void exportAgain(Editor& editor, Project& project) {
    if (project.committed().targets.empty()) return openExportDialog(editor, project);
    editor.jobs.start(
        "Exporting",
        [doc = project.committed(), cache = project.art.cache(),
         queue = project.exportQueue](Progress& progress) -> Jobs::Finish {
            const std::lock_guard turn(*queue);
            return [report = exportTargets(doc, doc.targets, cache->sheetImages(), progress)](Editor& done) {
                if (!report) return done.report(report.error().within("Nothing was exported"));
                std::string text = exportSummary(done.host, *report);
                for (const std::string& warning : report->warnings) text += "\n" + warning;
                done.notify(report->warnings.empty() ? Tone::Success : Tone::Warning, text);
            };
        });
}

void openExportDialog(Editor& editor, Project& project) {
    project.exportDraft = {.targets = project.committed().targets,
                           .exportOnSave = project.committed().exportOnSave};
    if (project.exportDraft.targets.empty()) addExportTarget(editor, project);
    editor.workspace.dialog = Dialog::Export;
}

void addExportTarget(const Editor& editor, Project& project) {
    ExportDraft& draft = project.exportDraft;
    ExportTarget target{.path = folderOf(editor, project) / "export" / (project.title + ".json")};
    // A game should not point at the program's own files.
    target.pack = project.isSample;
    if (!draft.targets.empty()) {
        target.path = draft.targets.back().path;
        setTargetFormat(target, draft.targets.back().format == "json" ? "text" : "json");
    }
    draft.targets.push_back(target);
    draft.shown = static_cast<int>(draft.targets.size()) - 1;
}

void setTargetFormat(ExportTarget& target, std::string_view format) {
    const Format* before = findFormat(target.format);
    if (before == nullptr || !before->extension.empty()) target.path.replace_extension();
    target.path += findFormat(format)->extension;
    target.format = format;
}

void previewExport(Editor& editor, Project& project) {
    ExportDraft& draft = project.exportDraft;
    if (draft.shown >= std::ssize(draft.targets) || editor.jobs.isRunning("export preview")) return;
    const ExportTarget& target = draft.targets[draft.shown];
    const int revision = project.revision() + project.art.revision();
    if (draft.previewed == target && draft.previewedRevision == revision) return;
    draft.previewed = target;
    draft.previewedRevision = revision;
    editor.jobs.startQuietly("export preview", [target, doc = project.committed(),
                                                cache = project.art.cache(),
                                                id = project.id()](Progress& progress) {
        Result<Export> built = buildExport(doc, target, cache->sheetImages(), progress);
        const std::string error = built ? "" : built.error().message;
        const auto preview = built ? std::make_shared<const Export>(*std::move(built)) : nullptr;
        const bool isKnown =
            std::any_of(doc.targets.begin(), doc.targets.end(),
                        [&](const ExportTarget& known) { return known.path == target.path; });
        return finishIn(id, [=, replaces = !isKnown && stampOf(target.path).exists](Editor&, Project& owner) {
            owner.exportDraft.preview = preview;
            owner.exportDraft.error = error;
            owner.exportDraft.replacesFile = replaces;
        });
    });
}

void keepExportTargets(Editor& editor, Project& project) {
    Document doc = project.committed();
    doc.targets = project.exportDraft.targets;
    doc.exportOnSave = project.exportDraft.exportOnSave;
    editor.commit(project, "Set Export Targets", std::move(doc));
    project.exportDraft = {};
    editor.workspace.dialog = Dialog::None;
}

}  // namespace flipsheet
