#include "app/editor/files/disk_watch.hpp"

#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/files/moved_folder.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/files.hpp"
#include "core/model/all_art.hpp"
#include "core/project/open.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::editor {
namespace {

constexpr Ticks kPatience = std::chrono::seconds{4};

void takeFromDisk(Messages& messages, Jobs& jobs, Tab& tab, const Document& doc) {
    tab.session.commit("Reload from Disk", doc);
    tab.session.markSaved(tab.session.committed());
    followChangedSheets(jobs, tab);
    messages.notify(Tone::Info, tab.file.path.filename().string() + " changed on disk and was reloaded.");
}

void offerFromDisk(Messages& messages, Jobs& jobs, Tab& tab, const Document& doc) {
    tab.file.isUnread = false;
    if (doc == tab.session.saved()) return;
    tab.session.hasUnsavedWork() ? askToReload(messages, tab, doc) : takeFromDisk(messages, jobs, tab, doc);
}

void takeReread(Editor& editor, Tab& tab, const io::FileStamp& stamp, const Result<project::Opened>& opened) {
    if (tab.file.stamp != stamp) return;  // saved meanwhile
    if (opened) return offerFromDisk(editor.messages, editor.jobs, tab, opened->doc);
    editor.messages.notify(Tone::Warning,
                           "The project changed on disk and cannot be read, so it stays as it is here.\n" +
                               opened.error().message);
}

std::vector<Path> filesOnShow(const Tab& tab) {
    std::vector<Path> files{tab.file.path};
    if (const Sheet* sheet = tab.session.sheet()) {
        const Variant* variant = tab.art.shownVariant(tab.session.doc());
        for (const ArtPiece& piece : shownPieces(variant != nullptr ? inVariant(*sheet, *variant) : *sheet))
            files.push_back(piece.path);
    }
    return files;
}

void rereadProject(Jobs& jobs, Tab& tab) {
    tab.file.stamp = io::stampOf(tab.file.path);
    tab.file.isUnread = true;
    jobs.startQuietly({JobKind::Reread, tab.id}, [file = tab.file.path, stamp = tab.file.stamp,
                                                  cache = tab.art.cache(), id = tab.id](Progress& progress) {
        Result<project::Opened> read = project::openInputs({file}, *cache, progress);
        if (read) read->doc = project::withOwnSheetsLinked(read->doc, read->doc.sheets, *cache);
        return finishIn(id, [stamp, opened = std::move(read)](Editor& done, Tab& owner) {
            // A save that has ended in the same turn must be noted first.
            done.deferred.push_back(
                finishIn(owner.id, [=](Editor& e, Tab& p) { takeReread(e, p, stamp, opened); }));
        });
    });
}

}  // namespace

void askToReload(Messages& messages, const Tab& tab, const Document& onDisk) {
    const auto keep = finishIn(tab.id, [onDisk](Editor&, Tab& p) { p.session.markSaved(onDisk); });
    const auto reload =
        finishIn(tab.id, [onDisk](Editor& e, Tab& p) { takeFromDisk(e.messages, e.jobs, p, onDisk); });
    messages.prompts.push_back({tab.file.path.filename().string() + " has changed on disk",
                                "You have unsaved edits. If you reload, Undo brings them back.",
                                {{"Reload", reload}, {"Keep Mine", keep}}});
}

void DiskWatch::Watched::track(Tab& tab) {
    const Document& doc = tab.session.committed();
    watch.trackSources(doc.sources);
    const decltype(listedFor) now{tab.session.revision(), tab.file.path, withAttachedFiles({}, tab)};
    if (std::exchange(listedFor, now) != now)
        if (auto used = withAttachedFiles(project::filesReadBy(doc, {tab.file.path}), tab); used != files) {
            files = std::move(used);
            watch.track(files, *tab.art.cache());
            tab.findings.problemsRevision = -1;
            tab.sounds.checkedRevision = -1;
            tab.attached.mayBeStale = true;
        }
    // What the tab itself has read or written is no news.
    if (std::exchange(fileStamp, tab.file.stamp) != tab.file.stamp) watch.remember(tab.file.path, fileStamp);
    if (std::exchange(artRevision, tab.art.revision()) == tab.art.revision()) return;
    for (const Sheet& sheet : doc.sheets) {
        const SheetArt* art = tab.art.find(sheet);
        if (art == nullptr) continue;
        watch.remember(sheet.path, art->source.stamp);
        for (const auto& [file, source] : art->others) watch.remember(file, source.stamp);
    }
}

void DiskWatch::Watched::poll(Jobs& jobs, Tab& tab) {
    bool projectChanged = false;
    for (const auto& [path, role] : watch.poll(filesOnShow(tab))) {
        tab.findings.problemsRevision = -1;
        tab.attached.mayBeStale = true;
        if (role == project::FileRole::Attached) continue;
        if (role == project::FileRole::Sound) {
            tab.sounds.checkedRevision = -1;
            continue;
        }
        sourceMayHaveChanged =
            sourceMayHaveChanged || (!tab.session.committed().sources.empty() && path != tab.file.path);
        if (!io::stampOf(path).exists) continue;
        if (role == project::FileRole::Image) changedImages.insert(path);
        if (path == tab.file.path) projectChanged = true;
        if (path != tab.findings.backdropPath) continue;
        tab.findings.backdropPath.clear();
        tab.findings.backdrop = nullptr;
    }
    // A checkout changes a project and its art together, and the project must come first.
    if (projectChanged) return rereadProject(jobs, tab);
    if (changedImages.empty() && !sourceMayHaveChanged) return;
    std::vector<SheetId> sheets;
    for (const Sheet& sheet : tab.session.committed().sheets) {
        const SheetArt* art = changedImages.empty() ? nullptr : tab.art.find(sheet);
        const auto isNews = [&](const Path& file, const project::SourceImage& read) {
            return changedImages.contains(file) && read.stamp != io::stampOf(file);
        };
        if (art != nullptr &&
            (isNews(sheet.path, art->source) || std::ranges::any_of(art->others, [&](const auto& other) {
                 return isNews(other.first, other.second);
             })))
            sheets.push_back(sheet.id);
    }
    changedImages.clear();
    if (std::exchange(sourceMayHaveChanged, false) || !sheets.empty()) reloadSheets(jobs, tab, sheets);
}

void DiskWatch::poll(Ticks now, Tabs& tabs, Messages& messages, Jobs& jobs) {
    if (now - lastPoll_ < kInterval * 9 / 10) return;
    lastPoll_ = now;
    if (unreadable_ && now - unreadableSince_ > kPatience) {
        messages.notify(Tone::Warning, unreadable_->message);
        unreadable_.reset();
    }
    std::erase_if(watched_, [&](const auto& entry) { return tabs.find(entry.first) == nullptr; });
    for (const auto& tab : tabs.all()) {
        if (tab->session.isPreviewing() || jobs.isRunning(JobKind::FollowArt) ||
            jobs.isRunning(JobKind::Reread) || jobs.isRunning(JobKind::WriteBack) ||
            jobs.isRunning(JobKind::Save) || !messages.prompts.empty())
            continue;
        followRenamedFolder(messages, *tab);
        Watched& watched = watched_[tab->id];
        watched.track(*tab);
        watched.poll(jobs, *tab);
    }
}

void DiskWatch::noteUnreadable(Ticks now, Error error) {
    unreadable_ = std::move(error);
    unreadableSince_ = now;
}

}  // namespace flipsheet::editor
