#include "app/editor/files/recovery.hpp"

#include "app/editor/files/archives.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/opening.hpp"
#include "core/io/files.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

struct Recovered {
    JournalEntry entry{};
    Document saved{};
    ProjectArt art{};
    bool wasRead = false;
};

void restore(Editor& editor, const Recovered& recovered) {
    const Path& file = recovered.entry.file;
    for (const auto& open : editor.tabs.all()) {
        if (file.empty() || open->file.path != file || open->session.hasUnsavedWork()) continue;
        editor.remove(open->id);
        break;
    }
    // Starting from the saved document lets Undo compare the two.
    Tab& tab = editor.add(recovered.saved, recovered.art);
    holdUnpackedArt(editor, recovered.entry.doc);
    tab.file.title = recovered.entry.title;
    tab.file.path = file;
    tab.file.stamp = io::stampOf(file);
    tab.session.commit("Recover Unsaved Work", recovered.entry.doc);
    followChangedSheets(editor.jobs, tab);
    if (!tab.file.stamp.exists || versionOf(tab.file.stamp) == recovered.entry.fileVersion) return;
    tab.file.isUnread = !recovered.wasRead;
    if (recovered.wasRead && tab.session.hasUnsavedWork()) askToReload(editor.messages, tab, recovered.saved);
}

void recover(Jobs& jobs, const Abandoned& abandoned) {
    jobs.start({JobKind::Recover}, "Recovering", [abandoned](Progress& progress) -> Jobs::Finish {
        std::vector<Recovered> all;
        for (const JournalEntry& entry : abandoned.entries) {
            Recovered& recovered = all.emplace_back(Recovered{entry});
            prepareAllArt(entry.doc, recovered.art, progress);
            if (entry.file.empty()) continue;
            const Result<project::Opened> opened =
                project::openInputs({entry.file}, *recovered.art.cache(), progress);
            recovered.wasRead = static_cast<bool>(opened);
            if (opened) recovered.saved = opened->doc;
        }
        return [all, abandoned](Editor& done) {
            for (const Recovered& recovered : all) restore(done, recovered);
            done.journal.discardOnceKept(abandoned);
        };
    });
}

}  // namespace

void offerRecovery(const Host& host, Jobs& jobs) {
    jobs.startQuietly({JobKind::FindAbandoned}, [folder = host.stateFolder](Progress&) -> Jobs::Finish {
        sweepUnpackedArt(folder);
        const Abandoned abandoned = findAbandonedWork(folder);
        if (abandoned.entries.empty()) return {};
        std::string titles;
        for (const JournalEntry& entry : abandoned.entries)
            titles += (titles.empty() ? "" : ", ") + entry.title;
        return [abandoned, titles](Editor& found) {
            found.messages.prompts.push_back(
                {"Recover unsaved work?",
                 "Flipsheet did not close properly. It has kept your unsaved changes to " + titles + ".",
                 {{"Recover", [abandoned](Editor& e) { recover(e.jobs, abandoned); }},
                  {"Discard", [abandoned](Editor&) { discard(abandoned); }, true},
                  {"Ask Next Time"}}});
        };
    });
}

}  // namespace flipsheet::editor
