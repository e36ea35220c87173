#include "app/editor/files/disk_watch.hpp"

#include "app/editor/files/new_art.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/files.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

constexpr Ticks kPatience = std::chrono::seconds{4};

void takeFromDisk(Editor& editor, Project& project, const Document& doc) {
    editor.commit(project, "Reload from Disk", doc);
    project.markSaved(project.committed());
    followChangedSheets(editor, project);
    editor.notify(Tone::Info, project.file.filename().string() + " changed on disk and was reloaded.");
}

void offerFromDisk(Editor& editor, Project& project, const Document& doc) {
    project.fileIsUnread = false;
    if (doc == project.saved()) return;
    project.hasUnsavedWork() ? askToReload(editor, project, doc) : takeFromDisk(editor, project, doc);
}

void rereadProject(Editor& editor, Project& project) {
    project.fileStamp = io::stampOf(project.file);
    project.fileIsUnread = true;
    editor.jobs.startQuietly({JobKind::Reread, project.id()}, [file = project.file, stamp = project.fileStamp,
                                                               cache = project.art.cache(),
                                                               id = project.id()](Progress& progress) {
        return finishIn(id, [stamp, opened = project::openInputs({file}, *cache, progress)](Editor& done,
                                                                                            Project& owner) {
            if (owner.fileStamp != stamp) return;  // saved meanwhile
            if (opened) return offerFromDisk(done, owner, opened->doc);
            done.notify(Tone::Warning,
                        "The project changed on disk and cannot be read, so it stays as it is here.\n" +
                            opened.error().message);
        });
    });
}

}  // namespace

void askToReload(Editor& editor, Project& project, const Document& onDisk) {
    const auto keep = finishIn(project.id(), [onDisk](Editor&, Project& p) { p.markSaved(onDisk); });
    const auto reload =
        finishIn(project.id(), [onDisk](Editor& e, Project& p) { takeFromDisk(e, p, onDisk); });
    editor.prompts.push_back({project.file.filename().string() + " has changed on disk",
                              "You have unsaved edits. If you reload, Undo brings them back.",
                              {{"Reload", reload}, {"Keep Mine", keep}}});
}

// True once for each change, when two polls in a row have seen the same.
bool DiskWatch::hasSettledOnChange(const Project& project, const Path& path, const io::FileStamp& known) {
    const io::FileStamp stamp = io::stampOf(path);
    const std::pair key{static_cast<int>(project.id()), path.native()};
    if (stamp == known || !stamp.exists) {
        changed_.erase(key);
        return false;
    }
    Sighting& sighting = changed_[key];
    if (sighting.stamp == stamp) return !std::exchange(sighting.answered, true);
    sighting = {stamp};
    return false;
}

void DiskWatch::pollImages(Editor& editor, Project& project) {
    std::vector<SheetId> sheets;
    for (const Sheet& sheet : project.committed().sheets) {
        const SheetArt* art = project.art.find(sheet);
        if (art != nullptr && hasSettledOnChange(project, sheet.path, art->source.stamp))
            sheets.push_back(sheet.id);
    }
    if (!sheets.empty()) reloadSheets(editor, project, sheets);
}

void DiskWatch::poll(Editor& editor) {
    if (editor.now() - lastPoll_ < kInterval * 9 / 10) return;
    lastPoll_ = editor.now();
    if (unreadable_ && editor.now() - unreadableSince_ > kPatience) {
        editor.notify(Tone::Warning,
                      "A changed image cannot be read, so its earlier pixels stay.\n" + unreadable_->message);
        unreadable_.reset();
    }
    for (const auto& project : editor.projects()) {
        if (project->isPreviewing() || isFollowingArt(editor) || editor.jobs.isRunning(JobKind::Reread) ||
            !editor.prompts.empty())
            continue;
        // A checkout changes a project and its art together, and the project must come first.
        if (!project->file.empty() && hasSettledOnChange(*project, project->file, project->fileStamp))
            rereadProject(editor, *project);
        else
            pollImages(editor, *project);
    }
}

void DiskWatch::noteUnreadable(Ticks now, Error error) {
    unreadable_ = std::move(error);
    unreadableSince_ = now;
}

}  // namespace flipsheet::editor
