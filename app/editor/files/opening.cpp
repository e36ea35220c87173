#include "app/editor/files/opening.hpp"

#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/base/strings.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/sprites.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

bool isProjectPath(const Path& path) {
    return lowerCase(path.extension().string()) == formats::kProjectExtension;
}

bool isSamplePath(const Editor& editor, const Path& path) {
    return !editor.host.samplesFolder.empty() &&
           !io::relativePath(path, editor.host.samplesFolder).starts_with("..");
}

std::string openingTitle(const std::vector<Path>& paths) {
    return "Opening " +
           (paths.size() == 1 ? paths.front().filename().string() : counted(std::ssize(paths), "file"));
}

void showWarnings(Editor& editor, const std::vector<std::string>& warnings) {
    constexpr std::size_t kMostShown = 4;
    std::string text;
    for (std::size_t i = 0; i < std::min(warnings.size(), kMostShown); ++i)
        text += (i > 0 ? "\n" : "") + warnings[i];
    if (warnings.size() > kMostShown) text += fmt::format("\nAnd {} more.", warnings.size() - kMostShown);
    if (!text.empty()) editor.notify(Tone::Warning, text);
}

// One sheet shows with its slicing at hand; a pack of several shows all its clips playing.
void presentArrival(Workspace& workspace, const project::Opened& opened) {
    const bool wasSliced = !opened.detections.empty();
    workspace.showsGallery = wasSliced && opened.doc.sheets.size() > 1 && opened.doc.clips.size() > 1;
    workspace.inspector =
        wasSliced && opened.doc.sheets.size() == 1 ? InspectorTab::Sheet : InspectorTab::Clip;
    workspace.showsStage = false;
    workspace.expanded = Pane::None;
    workspace.focus = Pane::Clips;
}

// What is opened should be seen to play, so stills at the start of its clips are passed over.
ClipId firstMovingClip(const Document& doc, std::size_t from) {
    for (std::size_t index = from; index < doc.clips.size(); ++index)
        if (doc.clips[index]->frames.size() > 1) return doc.clips[index]->id;
    return from < doc.clips.size() ? doc.clips[from]->id : ClipId{};
}

void arrive(Editor& editor, const std::vector<Path>& paths, const project::Opened& opened,
            const ProjectArt& art, io::FileStamp stamp) {
    const bool isSample = isSamplePath(editor, paths.front());
    Document doc = opened.doc;
    // A sample's own targets lie among the program's files.
    if (isSample) {
        doc.targets.clear();
        doc.exportOnSave = false;
    }
    Project& project = editor.add(std::move(doc), art);
    pickClip(editor, project, firstMovingClip(project.doc(), 0));
    project.source = paths.front();
    project.title =
        (paths.size() == 1 ? paths.front().stem() : paths.front().parent_path().filename()).string();
    project.isSample = isSample;
    project.findings.detections = opened.detections;
    if (!project.isSample) {
        project.file = opened.projectFile;
        project.fileStamp = stamp;
        if (paths.size() == 1) noteRecent(editor.preferences, paths.front());
    }
    presentArrival(editor.workspace, opened);
    showWarnings(editor, opened.warnings);
    if (!opened.projectFile.empty()) followChangedSheets(editor, project);
}

void openTogether(Editor& editor, const std::vector<Path>& paths) {
    for (const auto& project : editor.projects())
        if (paths.size() == 1 && project->file == paths.front()) return editor.show(project->id());
    editor.jobs.start({JobKind::Open}, openingTitle(paths), [paths](Progress& progress) -> Jobs::Finish {
        const io::FileStamp stamp = io::stampOf(paths.front());
        ProjectArt art;
        Result<project::Opened> opened = project::openInputs(paths, *art.cache(), progress);
        if (!opened) return [error = opened.error()](Editor& failed) { failed.report(error); };
        prepareAllArt(opened->doc, art, progress);
        if (opened->projectFile.empty())
            opened->doc = follow::withFingerprints(std::move(opened->doc), art.readyImages());
        return [=, result = *std::move(opened)](Editor& done) { arrive(done, paths, result, art, stamp); };
    });
}

// Dropping a pack again brings only its new files. A definition that is named may add clips to a known image.
Document withoutKnownSheets(const project::Opened& opened, const std::vector<Path>& paths,
                            const Document& known) {
    Document doc = opened.doc;
    if (std::ranges::any_of(paths, [&](const Path& path) {
            return std::ranges::count(opened.definitions, io::absolutePath(path)) > 0;
        }))
        return doc;
    for (const Sheet& sheet : opened.doc.sheets)
        if (std::ranges::any_of(known.sheets,
                                [&](const Sheet& own) { return own.path.native() == sheet.path.native(); }))
            doc = edit::removeSheet(std::move(doc), sheet.id);
    return doc;
}

void join(Editor& editor, Project& project, const std::vector<Path>& paths, project::Opened opened,
          const ProjectArt& art) {
    const Document before = project.committed();
    opened.doc = withoutKnownSheets(opened, paths, before);
    if (opened.doc.sheets.empty() && opened.doc.clips.empty())
        return editor.notify(Tone::Info,
                             project.title + " has that art already, and follows its changes by itself.");
    const Document doc = edit::merge(before, opened.doc);
    edit::Selection selection;
    for (const Sheet& added : opened.doc.sheets) {
        const auto own = std::find_if(doc.sheets.begin(), doc.sheets.end(),
                                      [&](const Sheet& s) { return s.path == added.path; });
        if (selection.sheet == SheetId{}) selection.sheet = (*own)->id;
        if (before.sheet((*own)->id) != nullptr) continue;
        if (const SheetArt* prepared = art.find(added)) project.art.put((*own)->id, *prepared);
        if (const auto found = opened.detections.find(added.id); found != opened.detections.end())
            project.findings.detections[(*own)->id] = found->second;
    }
    selection.clip = firstMovingClip(doc, before.clips.size());
    editor.commit(project, "Add Sheets", doc, selection);
    project.transport.play();
    presentArrival(editor.workspace, opened);
    showWarnings(editor, opened.warnings);
    if (before.sheets.empty()) {
        if (project.file.empty()) project.title = paths.front().stem().string();
        return;
    }
    const auto instead = finishIn(project.id(), [paths, added = project.committed()](Editor& e, Project& p) {
        if (p.committed() == added) p.undo();
        openPaths(e, paths);
    });
    editor.notify(
        Tone::Info,
        fmt::format("Added {} to {}.", counted(std::ssize(opened.doc.clips), "clip"), project.title),
        {"Open in a New Tab", instead});
}

// Takes the projects out of the list.
void openProjectsAmong(Editor& editor, std::vector<Path>& paths) {
    for (Path& path : paths) path = io::absolutePath(path);
    for (const Path& path : paths)
        if (isProjectPath(path)) openTogether(editor, {path});
    std::erase_if(paths, isProjectPath);
}

}  // namespace

void prepareAllArt(const Document& doc, ProjectArt& art, Progress& progress) {
    for (std::size_t index = 0; index < doc.sheets.size(); ++index) {
        if (!progress.report(static_cast<double>(index) / static_cast<double>(doc.sheets.size()))) return;
        art.put(doc.sheets[index]->id, prepareArt(doc.sheets[index], *art.cache()));
    }
}

void openPaths(Editor& editor, const std::vector<Path>& paths) {
    std::vector<Path> others = paths;
    openProjectsAmong(editor, others);
    if (!others.empty()) openTogether(editor, others);
}

void addToProject(Editor& editor, Project& project, const std::vector<Path>& paths) {
    editor.jobs.start(
        {JobKind::Open, project.id()}, openingTitle(paths),
        [paths, id = project.id(), art = project.art](Progress& progress) mutable -> Jobs::Finish {
            const Result<project::Opened> opened = project::openInputs(paths, *art.cache(), progress);
            if (!opened) return [error = opened.error()](Editor& failed) { failed.report(error); };
            prepareAllArt(opened->doc, art, progress);
            return finishIn(id,
                            [=](Editor& done, Project& owner) { join(done, owner, paths, *opened, art); });
        });
}

void dropPaths(Editor& editor, const std::vector<Path>& paths) {
    Project* project = editor.current();
    if (project == nullptr || project->isSample) return openPaths(editor, paths);
    std::vector<Path> art = paths;
    openProjectsAmong(editor, art);
    if (!art.empty()) addToProject(editor, *project, art);
}

void newProject(Editor& editor) {
    editor.add({}, {}).title = "Untitled";
    presentArrival(editor.workspace, {});
}

void askToOpen(Editor& editor, FileQuestion::Kind kind) {
    const std::vector<Path>& recent = editor.preferences.recent;
    const Path start = recent.empty() ? editor.host.homeFolder : recent.front().parent_path();
    const bool folder = kind == FileQuestion::Kind::OpenFolder;
    editor.askForFiles({kind, folder ? "Open Folder" : "Open", start, project::openableExtensions()},
                       openPaths);
}

void askToAdd(Editor& editor, Project& project) {
    editor.askForFiles({FileQuestion::Kind::OpenFiles, "Add Sheets", folderOf(editor, project),
                        project::openableExtensions()},
                       [id = project.id()](Editor& answered, const std::vector<Path>& paths) {
                           if (Project* open = answered.find(id)) addToProject(answered, *open, paths);
                       });
}

}  // namespace flipsheet::editor
