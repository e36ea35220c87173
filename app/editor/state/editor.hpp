#pragma once

#include "app/editor/actions/clipboard.hpp"
#include "app/editor/files/disk_watch.hpp"
#include "app/editor/files/journal.hpp"
#include "app/editor/jobs/jobs.hpp"
#include "app/editor/sound/sound_player.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/preferences.hpp"
#include "app/editor/state/tabs.hpp"
#include "app/editor/state/workspace.hpp"

namespace flipsheet::editor {

enum class Quitting { No, AfterExport, Now };

// Everything that the window shows, without the window. It only holds the parts together: the command table
// and the panes' intents hand each action the parts that it needs.
class Editor {
public:
    Editor(Host machine, Executor& executor);

    // Lets time pass: playback, finished jobs, changed files and the journal. Gives whether anything other
    // than playback has changed what is on screen.
    bool tick(Ticks now);
    Ticks now() const { return now_; }
    // Whether the picture changes by itself.
    bool isAnimating() const;
    // Keeps the preferences and drops the journal, on a clean exit.
    void shutDown();
    // For an exit with no time to ask: ends the exports, and leaves all unsaved work for the next start.
    void shutDownUnasked();

    // Of tabs.
    void show(TabId id);
    Tab& add(Document doc, ProjectArt art);
    void remove(TabId id);

    const Host host;
    Preferences preferences;
    Workspace workspace;
    Messages messages;
    Tabs tabs;
    Clipboard clipboard;
    Journal journal;
    std::vector<io::FolderLock> unpackedArt;  // of the zips that were opened
    DiskWatch diskWatch;
    SoundPlayer soundPlayer;
    Quitting quitting = Quitting::No;
    std::vector<Jobs::Finish> deferred;  // by onceSettled()
    Jobs jobs;

private:
    void keepPreferences();

    Ticks now_{0};
    Preferences keptPreferences_;
    Ticks preferencesKeptAt_{0};
};

}  // namespace flipsheet::editor
