#include "app/editor/files/recovery.hpp"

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
    for (const auto& open : editor.projects()) {
        if (file.empty() || open->file != file || open->hasUnsavedWork()) continue;
        editor.remove(open->id());
        break;
    }
    // Starting from the saved document lets Undo compare the two.
    Project& project = editor.add(recovered.saved, recovered.art);
    project.title = recovered.entry.title;
    project.file = file;
    project.fileStamp = io::stampOf(file);
    editor.commit(project, "Recover Unsaved Work", recovered.entry.doc);
    followChangedSheets(editor, project);
    if (!project.fileStamp.exists || versionOf(project.fileStamp) == recovered.entry.fileVersion) return;
    project.fileIsUnread = !recovered.wasRead;
    if (recovered.wasRead && project.hasUnsavedWork()) askToReload(editor, project, recovered.saved);
}

void recover(Editor& editor, const Abandoned& abandoned) {
    editor.jobs.start({JobKind::Recover}, "Recovering", [abandoned](Progress& progress) -> Jobs::Finish {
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

void offerRecovery(Editor& editor) {
    editor.jobs.startQuietly(
        {JobKind::FindAbandoned}, [folder = editor.host.stateFolder](Progress&) -> Jobs::Finish {
            const Abandoned abandoned = findAbandonedWork(folder);
            if (abandoned.entries.empty()) return {};
            std::string titles;
            for (const JournalEntry& entry : abandoned.entries)
                titles += (titles.empty() ? "" : ", ") + entry.title;
            return [abandoned, titles](Editor& found) {
                found.prompts.push_back(
                    {"Recover unsaved work?",
                     "Flipsheet did not close properly. It has kept your unsaved changes to " + titles + ".",
                     {{"Recover", [abandoned](Editor& e) { recover(e, abandoned); }},
                      {"Discard", [abandoned](Editor&) { discard(abandoned); }, true},
                      {"Ask Next Time"}}});
            };
        });
}

}  // namespace flipsheet::editor
