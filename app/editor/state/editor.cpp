#include "app/editor/state/editor.hpp"

#include <algorithm>
#include "app/editor/files/archives.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/page.hpp"

namespace flipsheet::editor {
namespace {

// Gives whether there was one.
bool routeFileRequest(const Host& host, Messages& messages, Jobs& jobs) {
    const std::optional<FileRequest> request = messages.takeNewFileRequest();
    if (!request) return false;
    if (!host.askDesktop)
        messages.fileRequest = request;
    else if (!jobs.isRunning(JobKind::FileDialog))
        jobs.startQuietly({JobKind::FileDialog},
                          [request = *request, ask = host.askDesktop](Progress& progress) -> Jobs::Finish {
                              return [request, answer = ask(request.question, progress)](Editor& done) {
                                  if (!answer)
                                      done.messages.fileRequest = request;
                                  else if (!answer->empty())
                                      request.chosen(done, *answer);
                              };
                          });
    return true;
}

}  // namespace

Editor::Editor(Host machine, Executor& executor)
    : host(std::move(machine)),
      preferences(loadPreferences(host.configFolder)),
      journal(host.stateFolder),
      soundPlayer(host.audio),
      jobs(executor),
      keptPreferences_(preferences) {}

bool Editor::tick(Ticks now) {
    const Ticks elapsed = now - std::exchange(now_, now);
    soundPlayer.beforeTimePasses(tabs.current(), workspace.panes.showsStage, preferences.muted);
    if (Tab* tab = tabs.current()) {
        const Ticks before = tab->session.transport.clock();
        tab->session.passTime(now, elapsed);
        if (workspace.panes.showsStage) tab->stage.advance(tab->session.transport.clock() - before);
        soundPlayer.afterTimePassed(*tab, workspace.panes.showsStage, elapsed);
    }
    bool changed = messages.passTime(now);
    changed = jobs.finishDone(*this) || changed;
    if (jobs.isRunning(JobKind::Edit)) return changed;
    for (const Jobs::Finish& action : std::exchange(deferred, {})) onceSettled(*this, action);
    changed = (host.page ? tickPage(*this) : routeFileRequest(host, messages, jobs)) || changed;
    if (Tab* tab = tabs.current()) changed = keepUp(this->workspace, this->jobs, *tab) || changed;
    if (quitting == Quitting::AfterExport && !jobs.isRunning(JobKind::Export)) quit(*this);
    diskWatch.poll(now, tabs, messages, jobs);
    journal.keep(now, tabs, jobs);
    // A page is not told when it ends.
    if (host.page || now - preferencesKeptAt_ > std::chrono::seconds{2}) keepPreferences();
    return changed;
}

bool Editor::isAnimating() const {
    const Tab* tab = tabs.current();
    if (tab == nullptr) return false;
    if (const auto* exporting = std::get_if<ExportDialog>(&workspace.dialog))
        if (exporting->draft.preview && exporting->draft.preview->pictures.size() > 1) return true;
    const Transport& transport = tab->session.transport;
    return (transport.playing() && !tab->session.doc().clips.empty()) || !transport.firedEvents().empty();
}

void Editor::keepPreferences() {
    preferencesKeptAt_ = now_;
    if (preferences == keptPreferences_) return;
    keptPreferences_ = preferences;
    if (const Status saved = savePreferences(preferences, host.configFolder); !saved)
        messages.notify(Tone::Warning, "Preferences were not kept: " + saved.error().message);
}

void Editor::shutDown() {
    keepPreferences();
    journal.close();
    unpackedArt.clear();
    sweepUnpackedArt(host.stateFolder);
}

void Editor::shutDownUnasked() {
    const auto finish = [this](JobKind kind) {
        while (jobs.isRunning(kind)) {
            jobs.waitFor(kind);
            jobs.finishDone(*this);
        }
    };
    finish(JobKind::Save);
    finish(JobKind::Journal);
    // As if its next turn had come.
    journal.keep(now_ + std::chrono::minutes{1}, tabs, jobs);
    finish(JobKind::Journal);
    keepPreferences();
    finish(JobKind::Export);
    finish(JobKind::WriteBack);
    if (std::ranges::none_of(tabs.all(), [](const auto& tab) { return tab->session.hasUnsavedWork(); }))
        journal.close();
}

void Editor::show(TabId id) {
    if (!tabs.show(id)) return;
    workspace.dialog = {};
    workspace.focus.onPicture = false;
    workspace.tools.putDown();
}

Tab& Editor::add(Document doc, ProjectArt art) {
    Tab& tab =
        tabs.add(std::move(doc), std::move(art), [this](const Error& refusal) { messages.report(refusal); });
    show(tab.id);
    return tab;
}

void Editor::remove(TabId id) {
    jobs.cancelFor(id);
    show(tabs.remove(id));
}

}  // namespace flipsheet::editor
