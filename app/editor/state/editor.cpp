#include "app/editor/state/editor.hpp"

#include "app/editor/files/exports.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"

namespace flipsheet::editor {

using namespace std::chrono_literals;

Editor::Editor(Host machine, Executor& executor)
    : host(std::move(machine)),
      preferences(loadPreferences(host.configFolder)),
      journal(host.stateFolder),
      jobs(executor),
      keptPreferences_(preferences) {}

bool Editor::tick(Ticks now) {
    const Ticks elapsed = now - std::exchange(now_, now);
    if (Project* project = current()) {
        const Ticks before = project->transport.clock();
        project->transport.advance(elapsed);
        if (workspace.showsStage) project->stage.advance(project->transport.clock() - before);
    }
    bool changed = jobs.finishDone(*this);
    changed =
        std::erase_if(notices, [&](const Notice& notice) { return notice.until <= now; }) > 0 || changed;
    if (Project* project = current()) changed = keepUp(*this, *project) || changed;
    if (quitsAfterExport && !isExporting(*this)) quit(*this);
    diskWatch.poll(*this);
    journal.keep(*this);
    if (now - preferencesKeptAt_ > 2s) keepPreferences();
    return changed;
}

bool Editor::isAnimating() const {
    const Project* project = current();
    if (!jobs.shown().empty()) return true;
    if (project == nullptr) return false;
    return (project->transport.playing() && !project->doc().clips.empty()) ||
           !project->transport.firedEvents().empty();
}

void Editor::keepPreferences() {
    preferencesKeptAt_ = now_;
    if (preferences == keptPreferences_) return;
    keptPreferences_ = preferences;
    if (const Status saved = savePreferences(preferences, host.configFolder); !saved)
        notify(Tone::Warning, "Preferences were not kept: " + saved.error().message);
}

void Editor::shutDown() {
    keepPreferences();
    journal.close();
}

Project* Editor::find(ProjectId id) const {
    for (const auto& project : projects_)
        if (project->id() == id) return project.get();
    return nullptr;
}

void Editor::show(ProjectId id) {
    if (id == current_) return;
    if (Project* left = current()) left->cancelPreview();
    current_ = id;
    workspace.dialog = Dialog::None;
    workspace.pictureSelected = false;
    workspace.sheetTool = SheetTool::Select;
    workspace.previewTool = PreviewTool::Move;
}

Project& Editor::add(Document doc, ProjectArt art) {
    Project& project = *projects_.emplace_back(
        std::make_unique<Project>(ProjectId{++lastId_}, std::move(doc), std::move(art)));
    show(project.id());
    return project;
}

void Editor::remove(ProjectId id) {
    const auto place =
        std::find_if(projects_.begin(), projects_.end(), [&](const auto& open) { return open->id() == id; });
    if (place == projects_.end()) return;
    jobs.cancelFor(id);
    const auto after = projects_.erase(place);
    if (id != current_) return;
    show(projects_.empty() ? ProjectId{} : (after == projects_.end() ? projects_.back() : *after)->id());
}

void Editor::commit(Project& project, const std::string& name, Document doc,
                    std::optional<edit::Selection> selection) {
    if (const Status done = project.commit(name, std::move(doc), std::move(selection)); !done)
        report(done.error());
}

void Editor::edit(Project& project, const std::string& name, kit::Phase phase, Document doc) {
    switch (phase) {
        case kit::Phase::Preview: return project.preview(std::move(doc));
        case kit::Phase::Commit: return commit(project, name, std::move(doc));
        case kit::Phase::Cancel: return project.cancelPreview();
    }
}

void Editor::commitRepeatable(Project& project, const std::string& name, Document doc) {
    const bool joinsLast = now_ - std::exchange(lastRepeatable_, now_) < 1s;
    if (const Status done = project.commit(name, std::move(doc), {}, joinsLast); !done) report(done.error());
}

void Editor::notify(Tone tone, std::string text, Choice action) {
    constexpr std::size_t kMostNotices = 4;
    std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
    if (notices.size() == kMostNotices) notices.erase(notices.begin());
    const Ticks life = tone == Tone::Error ? kForever : tone == Tone::Warning || action.run ? 10s : 4s;
    notices.push_back({tone, std::move(text), std::move(action), now_ + life, ++lastId_});
}

void Editor::askForFiles(FileQuestion question, FilesChosen chosen) {
    const FileRequest request{std::move(question), std::move(chosen), ++lastId_};
    if (!host.askDesktop) {
        fileRequest = request;
        return;
    }
    if (jobs.isRunning(JobKind::FileDialog)) return;
    jobs.startQuietly({JobKind::FileDialog},
                      [request, ask = host.askDesktop](Progress& progress) -> Jobs::Finish {
                          return [request, answer = ask(request.question, progress)](Editor& editor) {
                              if (!answer)
                                  editor.fileRequest = request;
                              else if (!answer->empty())
                                  request.chosen(editor, *answer);
                          };
                      });
}

Ticks Editor::timeSnap(const Project& project) const {
    return preferences.unit == TimeUnit::GameFrames ? gameFrames(1, project.doc().gameRate) : Ticks{1ms};
}

}  // namespace flipsheet::editor
