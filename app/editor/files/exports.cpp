#include "app/editor/files/exports.hpp"

#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/base/strings.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
#include "core/project/exporting.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::editor {
namespace {

constexpr const char* kNotExported = "Nothing was exported";

std::string exportSummary(const Host& host, const project::ExportReport& report) {
    if (report.written.empty()) return "The exported files are already up to date.";
    const Path& last = report.written.back();
    const auto others = std::ssize(report.written) - 1;
    return fmt::format("Exported {}{} to {}", last.filename().string(),
                       others > 0 ? " and " + counted(others, "more file") : "",
                       shortPath(host, last.parent_path()));
}

std::string nameWithoutEnding(const ExportTarget& target) {
    const formats::Format* format = formats::findFormat(target.format);
    const std::string name = target.path.filename().string();
    return format != nullptr && name.ends_with(format->extension)
               ? name.substr(0, name.size() - format->extension.size())
               : target.path.stem().string();
}

// With another target's definition or image, or with the source image that the format would be named like.
bool clashes(const Project& project, const ExportTarget& target) {
    const auto imageOf = [](const ExportTarget& some) {
        const formats::Format* format = formats::findFormat(some.format);
        const bool writesImage = format != nullptr && (format->packing == formats::PackingUse::Always ||
                                                       some.pack || format->extension == ".png");
        return writesImage ? some.path.parent_path() / (nameWithoutEnding(some) + ".png") : some.path;
    };
    const bool namesItsImage = formats::findFormat(target.format)->extension.starts_with(".png");
    return (namesItsImage && !project::ProtectedFiles(project.committed()).allowBeside(imageOf(target))) ||
           std::ranges::any_of(project.exportDraft.targets, [&](const ExportTarget& other) {
               return &other != &target && (other.path == target.path || imageOf(other) == imageOf(target));
           });
}

}  // namespace

void exportAgain(Editor& editor, Project& project) {
    if (project.committed().targets.empty()) return openExportDialog(editor, project);
    for (const Sheet& sheet : project.committed().sheets) {
        if (!project.art.isAheadOf(sheet)) continue;
        pickSheet(editor, project, sheet.id);
        return editor.report(Error{fmt::format("the frames of {} were cut from an earlier version of it. "
                                               "Choose Follow or Keep above the sheet.",
                                               sheet.path.filename().string())}
                                 .within(kNotExported));
    }
    editor.jobs.startInTurn(
        {JobKind::Export, project.id()}, "Exporting",
        [doc = project.committed(), cache = project.art.cache()](Progress& progress) -> Jobs::Finish {
            return [report = project::exportTargets(doc, doc.targets, cache->sheetImages(), progress)](
                       Editor& done) {
                if (!report) {
                    done.quitsAfterExport = false;
                    return done.report(report.error().within(kNotExported));
                }
                std::string text = exportSummary(done.host, *report);
                for (const std::string& warning : report->warnings) text += "\n" + warning;
                done.notify(report->warnings.empty() ? Tone::Success : Tone::Warning, text);
            };
        });
}

bool isExporting(const Editor& editor) {
    return editor.jobs.isRunning(JobKind::Export);
}

void openExportDialog(Editor& editor, Project& project) {
    project.exportDraft = {.targets = project.committed().targets,
                           .exportOnSave = project.committed().exportOnSave};
    if (project.exportDraft.targets.empty()) addExportTarget(editor, project);
    editor.workspace.dialog = Dialog::Export;
    std::erase_if(editor.notices, [](const Notice& notice) { return notice.text.starts_with(kNotExported); });
}

void addExportTarget(const Editor& editor, Project& project) {
    ExportDraft& draft = project.exportDraft;
    // A game should not point at the program's own files.
    ExportTarget target{.path = folderOf(editor, project) / "export" / (project.title + ".json"),
                        .pack = project.isSample};
    if (!draft.targets.empty())
        target.path = draft.targets.back().path.parent_path() / target.path.filename();
    const bool hasJson = std::ranges::count(draft.targets, "json", &ExportTarget::format) > 0;
    draft.targets.push_back(target);
    draft.shown = static_cast<int>(draft.targets.size()) - 1;
    setTargetFormat(project, draft.shown, hasJson ? "text" : "json");
}

void setTargetFormat(Project& project, int index, std::string_view format) {
    std::vector<ExportTarget>& targets = project.exportDraft.targets;
    if (index >= std::ssize(targets)) return;
    ExportTarget& target = targets[index];
    const formats::Format& chosen = *formats::findFormat(format);
    const formats::Format* before = formats::findFormat(target.format);
    if (chosen.holdsOneClip != (before != nullptr && before->holdsOneClip))
        target.clip = chosen.holdsOneClip && project.clip() != nullptr ? project.clip()->name : "";

    std::string stem = nameWithoutEnding(target);
    if (const std::string added = "_" + target.format; stem.ends_with(added))
        stem.resize(stem.size() - added.size());
    target.format = format;
    target.path.replace_filename(stem + std::string(chosen.extension));
    if (clashes(project, target))
        target.path.replace_filename(fmt::format("{}_{}{}", stem, format, chosen.extension));
}

void previewExport(Editor& editor, Project& project) {
    ExportDraft& draft = project.exportDraft;
    if (draft.shown >= std::ssize(draft.targets) || editor.jobs.isRunning(JobKind::ExportPreview)) return;
    const ExportTarget& target = draft.targets[draft.shown];
    const int revision = project.revision() + project.art.revision();
    if (draft.previewed == target && draft.previewedRevision == revision) return;
    draft.previewed = target;
    draft.previewedRevision = revision;
    editor.jobs.startQuietly({JobKind::ExportPreview, project.id()}, [target, doc = project.committed(),
                                                                      cache = project.art.cache(),
                                                                      id = project.id()](Progress& progress) {
        Result<formats::Export> built = project::buildExport(doc, target, cache->sheetImages(), progress);
        if (const Status allowed = built ? project::checkOutputs(doc, target, *built) : Status(); !allowed)
            built = allowed.error();
        const std::string error = built ? "" : built.error().message;
        const auto preview = built ? std::make_shared<const formats::Export>(*std::move(built)) : nullptr;
        const bool isKnown =
            std::any_of(doc.targets.begin(), doc.targets.end(),
                        [&](const ExportTarget& known) { return known.path == target.path; });
        return finishIn(id,
                        [=, replaces = !isKnown && io::stampOf(target.path).exists](Editor&, Project& owner) {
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

}  // namespace flipsheet::editor
