#include "app/editor/files/exports.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/showing.hpp"
#include "app/editor/files/export_choices.hpp"
#include "app/editor/files/moved_folder.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/downloads.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/base/strings.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/exporting.hpp"
#include "core/project/moved_folder.hpp"

namespace flipsheet::editor {
namespace {

std::string exportSummary(const Host& host, const project::ExportReport& report) {
    if (report.written.empty()) return "The exported files are already up to date.";
    const Path& last = report.written.back();
    Path folder = last.parent_path();
    for (const Path& file : report.written)
        while (folder.has_relative_path() && std::ranges::mismatch(folder, file).in1 != folder.end())
            folder = folder.parent_path();
    const auto others = std::ssize(report.written) - 1;
    return fmt::format("Exported {}{} to {}", last.filename().string(),
                       others > 0 ? " and " + counted(others, "more file") : "", shortPath(host, folder));
}

void startExportOf(Jobs& jobs, const Tab& tab, const Document& doc,
                   const std::vector<ExportTarget>& targets) {
    // A waiting export gives way only to a newer one of the same targets.
    const TabId owner = targets == doc.targets ? tab.id : TabId{};
    // The pixels are taken now, as new art may come before the job does.
    jobs.startInTurn(
        {JobKind::Export, owner}, "Exporting",
        [targets, id = tab.id, doc, images = tab.art.images(),
         origin = tab.file.origin()](Progress& progress) -> Jobs::Finish {
            return [=, report = project::exportKeepingArt(doc, targets, images, progress, {origin})](
                       Editor& done) {
                if (!report) {
                    done.quitting = Quitting::No;
                    return done.messages.report(report.error().within(kNotExported));
                }
                Choice show;
                if (done.host.showInFolder && !report->written.empty())
                    show = {"Show in " + done.host.fileManager,
                            [file = report->written.back()](Editor& e) { showInFolder(e, file); }};
                const auto tell = [report, show](Editor& e) {
                    tellOfExport(e.messages, exportSummary(e.host, *report), *report, show);
                };
                whenOnDisk(done, "The export is not complete", tell, downloadingExportInstead(id, targets));
            };
        });
}

// Gives whether it did, for frames that are not those of the pixels.
bool refusesOutdatedFrames(Editor& editor, Tab& tab) {
    const Document& doc = tab.session.committed();
    const auto sheet =
        std::ranges::find_if(doc.sheets, [&](const Sheet& each) { return tab.art.isAheadOf(each); });
    if (sheet == doc.sheets.end()) return false;
    pickSheet(editor.workspace.panes, tab.session, (*sheet)->id);
    editor.messages.report(Error{fmt::format("the frames of {} were cut from an earlier version of it. "
                                             "Choose Follow or Keep above the sheet.",
                                             (*sheet)->path.filename().string())}
                               .within(kNotExported));
    return true;
}

}  // namespace

void exportAgain(Editor& editor, Tab& tab) {
    if (isSettling(editor)) return onceSettled(editor, finishIn(tab.id, exportAgain));
    if (isOutOfReach(tab.file.path)) return reachThen(editor, tab.file.path, finishIn(tab.id, exportAgain));
    followRenamedFolder(editor.messages, tab);
    if (const Path gone = project::missingFolderOf(tab.file.path); !gone.empty())
        return editor.messages.report(Error{"the folder " + gone.filename().string() +
                                            " is gone. Save the project in its new place first."}
                                          .within(kNotExported));
    if (tab.session.committed().targets.empty())
        return openExportDialog(editor.host, editor.workspace.dialog, editor.messages, tab);
    if (!refusesOutdatedFrames(editor, tab)) exportTo(editor, tab, tab.session.committed().targets);
}

void exportSaved(Editor& editor, Tab& tab) {
    // A page may first have to ask for a folder and gather the art, so it exports what there is by then.
    if (editor.host.page) return exportAgain(editor, tab);
    const Document& saved = tab.session.saved();
    // New art may have come during the save.
    if (std::ranges::any_of(saved.sheets, [&](const Sheet& sheet) { return tab.art.isAheadOf(sheet); }))
        return exportAgain(editor, tab);
    startExportOf(editor.jobs, tab, saved, saved.targets);
}

void exportTo(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets) {
    if (isSettling(editor))
        return onceSettled(editor,
                           finishIn(tab.id, [targets](Editor& e, Tab& p) { exportTo(e, p, targets); }));
    editor.host.page ? exportFromPage(editor, tab, targets) : startExport(editor.jobs, tab, targets);
}

void tellOfExport(Messages& messages, std::string summary, const project::ExportReport& report,
                  Choice action) {
    if (!report.notes.empty()) summary += "\n" + report.notes.front();
    for (const std::string& warning : report.warnings) summary += "\n" + warning;
    messages.notify(report.warnings.empty() ? Tone::Success : Tone::Warning, std::move(summary),
                    std::move(action));
}

void startExport(Jobs& jobs, const Tab& tab, const std::vector<ExportTarget>& targets) {
    startExportOf(jobs, tab, tab.session.committed(), targets);
}

void openExportDialog(const Host& host, Dialog& dialog, Messages& messages, const Tab& tab) {
    ExportDraft draft{.targets = tab.session.committed().targets,
                      .exportOnSave = tab.session.committed().exportOnSave};
    if (draft.targets.empty()) addExportTarget(draft, host, tab);
    dialog = ExportDialog{std::move(draft)};
    std::erase_if(messages.notices,
                  [](const Notice& notice) { return notice.text.starts_with(kNotExported); });
}

void keepExportTargets(Dialog& dialog, EditSession& session) {
    const ExportDraft* draft = exportDraftIn(dialog);
    if (draft == nullptr) return;
    Document doc = session.committed();
    doc.targets = draft->targets;
    doc.exportOnSave = draft->exportOnSave;
    session.commit("Set Export Targets", std::move(doc));
    dialog = {};
}

}  // namespace flipsheet::editor
