#include "app/editor/files/saving.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/base/strings.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::editor {
namespace {

void saveTo(Editor& editor, Project& project, const Path& file, const Continuation& then) {
    if (const Status written = project::saveProject(project.committed(), file); !written) {
        const auto elsewhere = finishIn(project.id(), [then](Editor& e, Project& p) { saveAs(e, p, then); });
        return editor.notify(Tone::Error, "Not saved. " + written.error().message, {"Save As…", elsewhere});
    }
    const bool isCopy = !project.file.empty() && project.file != file;
    project.file = file;
    project.fileStamp = io::stampOf(file);
    project.fileIsUnread = false;
    project.title = file.stem().string();
    project.isSample = false;
    project.markSaved(project.committed());
    noteRecent(editor.preferences, file);
    const bool hasTargets = !project.committed().targets.empty();
    const std::string saved = "Saved " + file.filename().string();
    if (isCopy && hasTargets)
        editor.notify(Tone::Warning,
                      saved + ". It exports to the same files as the project that it came from.",
                      {"Export Settings…", finishIn(project.id(), openExportDialog)});
    else if (project.committed().exportOnSave && hasTargets)
        exportAgain(editor, project);
    else
        editor.notify(Tone::Success, saved);
    if (then) then(editor);
}

void saveToChosen(Editor& editor, Project& project, Path file, const Continuation& then) {
    if (lowerCase(file.extension().string()) == formats::kProjectExtension)
        return saveTo(editor, project, file, then);
    // The dialog asked about replacing the name as typed, not this one.
    file += formats::kProjectExtension;
    if (!io::stampOf(file).exists || file == project.file) return saveTo(editor, project, file, then);
    const auto replace = finishIn(project.id(), [=](Editor& e, Project& p) { saveTo(e, p, file, then); });
    editor.prompts.push_back(
        {"Replace " + file.filename().string() + "?",
         "A project of that name is already in " + shortPath(editor.host, file.parent_path()) + ".",
         {{"Replace", replace, true}, {"Cancel"}}});
}

void askAboutUnsavedWork(Editor& editor, Project& project, const Continuation& goOn) {
    editor.show(project.id());
    const auto saveFirst = finishIn(project.id(), [goOn](Editor& e, Project& p) { save(e, p, goOn); });
    editor.prompts.push_back({fmt::format("Save the changes to {}?", project.title),
                              "They will be lost if you close it without saving.",
                              {{"Save", saveFirst}, {"Don't Save", goOn, true}, {"Cancel"}}});
}

}  // namespace

Path folderOf(const Editor& editor, const Project& project) {
    if (!project.file.empty()) return project.file.parent_path();
    if (project.isSample || project.doc().sheets.empty()) return editor.host.homeFolder;
    return project.doc().sheets.front()->path.parent_path();
}

void save(Editor& editor, Project& project, const Continuation& then) {
    if (project.file.empty()) return saveAs(editor, project, then);
    const io::FileStamp onDisk = io::stampOf(project.file);
    if (!onDisk.exists || (onDisk == project.fileStamp && !project.fileIsUnread))
        return saveTo(editor, project, project.file, then);
    const auto elsewhere = finishIn(project.id(), [then](Editor& e, Project& p) { saveAs(e, p, then); });
    const auto replace =
        finishIn(project.id(), [then](Editor& e, Project& p) { saveTo(e, p, p.file, then); });
    editor.prompts.push_back({project.file.filename().string() + " has changed on disk",
                              "Saving over it would lose those changes.",
                              {{"Save As…", elsewhere}, {"Replace", replace, true}, {"Cancel"}}});
}

void saveAs(Editor& editor, Project& project, const Continuation& then) {
    const std::string extension(formats::kProjectExtension);
    editor.askForFiles({FileQuestion::Kind::Save,
                        "Save Project",
                        folderOf(editor, project) / (project.title + extension),
                        {extension}},
                       [id = project.id(), then](Editor& answered, const std::vector<Path>& files) {
                           if (Project* open = answered.find(id))
                               saveToChosen(answered, *open, io::absolutePath(files.front()), then);
                       });
}

void closeProject(Editor& editor, Project& project, const Continuation& then) {
    const Continuation close = [id = project.id(), then](Editor& closing) {
        closing.remove(id);
        if (then) then(closing);
    };
    if (project.hasUnsavedWork()) return askAboutUnsavedWork(editor, project, close);
    close(editor);
}

void quit(Editor& editor) {
    editor.quitsAfterExport = false;
    if (!editor.prompts.empty()) return;
    for (const auto& project : editor.projects())
        if (project->hasUnsavedWork()) return closeProject(editor, *project, quit);
    (isExporting(editor) ? editor.quitsAfterExport : editor.quits) = true;
}

}  // namespace flipsheet::editor
