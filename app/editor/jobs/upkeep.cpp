#include "app/editor/jobs/upkeep.hpp"

#include "app/editor/files/exports.hpp"

namespace flipsheet::editor {
namespace {

// Up to this much is keyed on the drawing thread, so that a small sheet follows a slider at once.
constexpr std::int64_t kQuickPixels = 1'200'000;

bool prepareSheets(Editor& editor, Project& project) {
    const int before = project.art.revision();
    if (!project.isPreviewing()) project.art.keepOnly(project.doc());
    if (editor.jobs.isRunning(JobKind::PrepareArt)) return false;
    std::vector<Sheet> slow;
    std::int64_t pixels = 0;
    for (const Sheet& sheet : project.doc().sheets) {
        if (!project.art.needsPreparing(sheet)) continue;
        pixels += sheet.size.area();
        if (pixels <= kQuickPixels && project.art.cache()->holds(sheet.path))
            project.art.put(sheet.id, prepareArt(sheet, *project.art.cache()));
        else
            slow.push_back(sheet);
    }
    if (!slow.empty())
        editor.jobs.startQuietly({JobKind::PrepareArt, project.id()},
                                 [slow, id = project.id(), cache = project.art.cache()](Progress& progress) {
                                     std::map<SheetId, SheetArt> prepared;
                                     for (const Sheet& sheet : slow)
                                         if (progress.goesOn())
                                             prepared[sheet.id] = prepareArt(sheet, *cache);
                                     return finishIn(id, [prepared](Editor&, Project& owner) {
                                         for (const auto& [sheet, art] : prepared) owner.art.put(sheet, art);
                                     });
                                 });
    return project.art.revision() != before;
}

std::vector<Problem> problemsOf(const Document& doc, const ProjectArt& art) {
    std::vector<Problem> problems;
    for (const Sheet& sheet : doc.sheets)
        if (const SheetArt* tried = art.find(sheet); tried != nullptr && !tried->error.empty())
            problems.push_back({.message = tried->error, .sheet = sheet.id});
    const std::vector<Problem> found = findProblems(doc);
    problems.insert(problems.end(), found.begin(), found.end());
    return problems;
}

void lookForProblems(Editor& editor, Project& project) {
    const int revision = project.revision() + project.art.revision();
    if (project.findings.problemsRevision == revision || project.isPreviewing() ||
        editor.jobs.isRunning(JobKind::Problems))
        return;
    project.findings.problemsRevision = revision;
    editor.jobs.startQuietly({JobKind::Problems, project.id()},
                             [doc = project.doc(), art = project.art, id = project.id()](Progress&) {
                                 return finishIn(id, [found = problemsOf(doc, art)](Editor&, Project& owner) {
                                     owner.findings.problems = found;
                                 });
                             });
}

void lookForFlaws(Editor& editor, Project& project) {
    const Sheet* sheet = project.sheet();
    const SheetArt* art = sheet != nullptr ? project.art.ready(*sheet) : nullptr;
    if (art == nullptr) return;
    const std::pair revision{project.layout().revision() + project.art.revision(),
                             static_cast<int>(sheet->slicing.excluded.size())};
    if (project.findings.flawsRevision == revision || editor.jobs.isRunning(JobKind::Flaws)) return;
    project.findings.flawsRevision = revision;
    editor.jobs.startQuietly(
        {JobKind::Flaws, project.id()},
        [mask = art->mask, rects = project.layout().rects(), sheet = *sheet, id = project.id()](Progress&) {
            return finishIn(id, [flaws = slice::findFlaws(*mask, rects, sheet.slicing.excluded),
                                 shown = sheet.id](Editor&, Project& owner) {
                owner.findings.flaws = flaws;
                owner.findings.flawsSheet = shown;
            });
        });
}

void prepareStage(Editor& editor, Project& project) {
    project.stage.follow(project.doc());
    const Path& wanted = project.doc().stage->backdrop;
    if (wanted == project.findings.backdropPath || editor.jobs.isRunning(JobKind::Backdrop)) return;
    project.findings.backdropPath = wanted;
    project.findings.backdrop = nullptr;
    if (wanted.empty()) return;
    editor.jobs.startQuietly({JobKind::Backdrop, project.id()}, [wanted, id = project.id()](Progress&) {
        return finishIn(id, [loaded = project::loadSourceImage(wanted)](Editor& done, Project& owner) {
            if (!loaded)
                return done.notify(Tone::Warning, loaded.error().within("The stage has no backdrop").message);
            owner.findings.backdrop = loaded->image;
        });
    });
}

}  // namespace

bool keepUp(Editor& editor, Project& project) {
    // The id of a removed sheet is given out again.
    std::erase_if(project.findings.detections,
                  [&](const auto& entry) { return project.committed().sheet(entry.first) == nullptr; });
    const bool changed = prepareSheets(editor, project);
    lookForProblems(editor, project);
    lookForFlaws(editor, project);
    if (editor.workspace.showsStage) prepareStage(editor, project);
    if (editor.workspace.dialog == Dialog::Export) previewExport(editor, project);
    return changed;
}

Jobs::Finish finishIn(ProjectId project, std::function<void(Editor&, Project&)> finish) {
    return [project, finish = std::move(finish)](Editor& editor) {
        if (Project* open = editor.find(project)) finish(editor, *open);
    };
}

}  // namespace flipsheet::editor
