#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "app/editor/actions/clipboard.hpp"
#include "app/editor/files/disk_watch.hpp"
#include "app/editor/files/journal.hpp"
#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/preferences.hpp"
#include "app/editor/state/project.hpp"
#include "app/editor/state/workspace.hpp"
#include "app/kit/phase.hpp"

namespace flipsheet::editor {

// Everything that the window shows, without the window. What can be done to it is in the free
// functions of this folder, which commands.cpp gives names and keys.
class Editor {
public:
    Editor(Host machine, Executor& executor);

    // Lets time pass: playback, finished jobs, changed files and the journal. Gives whether anything
    // other than playback has changed what is on screen.
    bool tick(Ticks now);
    Ticks now() const { return now_; }
    // Whether the picture changes by itself.
    bool isAnimating() const;
    // Keeps the preferences and drops the journal, on a clean exit.
    void shutDown();

    const std::vector<std::unique_ptr<Project>>& projects() const { return projects_; }
    Project* current() { return find(current_); }
    const Project* current() const { return find(current_); }
    Project* find(ProjectId id) const;
    void show(ProjectId id);
    Project& add(Document doc, ProjectArt art);
    void remove(ProjectId id);

    // These report a refusal to the user.
    void commit(Project& project, const std::string& name, Document doc,
                std::optional<edit::Selection> selection = {});
    void edit(Project& project, const std::string& name, kit::Phase phase, Document doc);
    // Quick repeats, such as nudges, become one step.
    void commitRepeatable(Project& project, const std::string& name, Document doc);

    void notify(Tone tone, std::string text, Choice action = {});
    void report(const Error& error) { notify(Tone::Error, error.message); }
    // Through the desktop's dialog if it has one, else through the built-in browser.
    void askForFiles(FileQuestion question, FilesChosen chosen);
    // The step to which durations snap, in the unit on show.
    Ticks timeSnap(const Project& project) const;

    const Host host;
    Preferences preferences;
    Workspace workspace;
    Clipboard clipboard;
    Journal journal;
    DiskWatch diskWatch;
    std::vector<Notice> notices;
    std::deque<Prompt> prompts;
    std::optional<FileRequest> fileRequest;
    bool quits = false;
    bool quitsAfterExport = false;
    Jobs jobs;

private:
    void keepPreferences();

    std::vector<std::unique_ptr<Project>> projects_;
    ProjectId current_{};
    int lastId_ = 0;
    Ticks now_{0};
    Ticks lastRepeatable_ = -kForever;
    Preferences keptPreferences_;
    Ticks preferencesKeptAt_{0};
};

}  // namespace flipsheet::editor
