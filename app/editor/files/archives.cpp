#include "app/editor/files/archives.hpp"

#include <algorithm>

#include "app/editor/files/opening.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/receiving.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/io/mounts.hpp"
#include "core/io/scratch.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/archives/new_version.hpp"
#include "core/project/archives/unpacking.hpp"
#include "core/project/sources/following_sources.hpp"

namespace flipsheet::editor {
namespace {

Path unpackedArtIn(const Path& stateFolder) {
    return stateFolder.empty() ? Path() : stateFolder / "unpacked";
}

struct Update {
    project::FollowedArt followed{};
    bool isSame = false;
};

// What is or holds the pack that this path came with: a zip's files, or a page's copy of a folder or of
// files.
Path packOf(const Path& path) {
    const io::Mount mount = io::mountOf(path);
    if (mount.kind == io::Mount::Kind::Loose || (mount.isCopy() && mount.folder == path)) return mount.folder;
    return project::unpackedFolderOf(path) == path ? path : Path();
}

// Nothing if the project has no such pack, or would not know its frames in this one.
std::optional<Update> updateFrom(const Path& unpacked, const Document& doc, const ProjectArt& art,
                                 Progress& progress) {
    const project::EarlierPack earlier = io::mountOf(unpacked).kind == io::Mount::Kind::Loose
                                             ? project::findEarlierFiles(doc, unpacked)
                                             : project::findEarlierPack(doc, unpacked);
    if (earlier.folder.empty()) return std::nullopt;
    if (earlier.isSame) return Update{.isSame = true};
    const Result<Document> moved =
        project::withNewVersion(follow::withFingerprints(doc, art.readyImages()), earlier.folder, unpacked);
    if (!moved) return std::nullopt;
    project::FollowedArt followed =
        project::followProject(*moved, project::imagesOf(*moved), *art.cache(), progress);
    if (!followed.unrecognised.empty() || !followed.unreadable.empty()) return std::nullopt;
    return Update{std::move(followed)};
}

void takeUpdate(Messages& messages, Tab& tab, const std::vector<Path>& given, const Update& update) {
    const std::string name =
        given.size() == 1 ? given.front().filename().string() : counted(std::ssize(given), "file");
    const Choice apart{"Open in a New Tab", [given](Editor& editor) { openPaths(editor, given); }};
    if (update.isSame)
        return messages.notify(Tone::Info, tab.file.title + " has the art of " + name + " already.", apart);
    const auto newClips = std::ssize(update.followed.doc.clips) - std::ssize(tab.session.committed().clips);
    tab.session.commit("Update from " + name, update.followed.doc);
    tab.findings.detections.clear();
    tab.findings.artChanges = update.followed.allChanges();
    const follow::ArtChanges& changes = tab.findings.artChanges;
    std::string text = "Updated the art from " + name + ": " +
                       (changes.empty() ? "every frame is where it was" : follow::describe(changes)) + ".";
    if (newClips > 0) text += " It brought " + counted(newClips, "new clip") + ".";
    const Choice instead{apart.label,
                         finishIn(tab.id, [given, updated = tab.session.committed()](Editor& e, Tab& p) {
                             if (p.session.committed() == updated) p.session.undo();
                             openPaths(e, given);
                         })};
    messages.notify(changes.vanished.empty() ? Tone::Info : Tone::Warning, text, instead);
}

// One at a time, since each may change what the next is compared with.
void addUnpacked(Jobs& jobs, const Tab& tab, std::vector<Path> paths, std::size_t from) {
    while (from < paths.size() && packOf(paths[from]).empty()) ++from;
    if (from >= paths.size()) return paths.empty() ? void() : addToProject(jobs, tab, paths);
    const Path pack = packOf(paths[from]);
    std::vector<Path> given, others;
    for (const Path& path : paths)
        packOf(path) == pack ? given.push_back(project::archiveOrItself(path)) : others.push_back(path);
    jobs.start({JobKind::Open, tab.id}, "Opening " + given.front().filename().string(),
               [=, id = tab.id, start = tab.session.committed(), art = tab.art](Progress& progress) {
                   return finishIn(
                       id, [=, update = updateFrom(pack, start, art, progress)](Editor& done, Tab& owner) {
                           if (!update) return addUnpacked(done.jobs, owner, paths, from + given.size());
                           // Edits made meanwhile must not be lost.
                           if (owner.session.committed() != start)
                               return addUnpacked(done.jobs, owner, paths, from);
                           takeUpdate(done.messages, owner, given, *update);
                           addUnpacked(done.jobs, owner, others, from);
                       });
               });
}

}  // namespace

bool hasArchive(const std::vector<Path>& paths) {
    return std::ranges::any_of(paths, project::isArchive);
}

void unpackThen(Editor& editor, const std::vector<Path>& paths, const FilesChosen& then) {
    if (editor.host.page) return mountArchivesThen(editor, paths, then);
    const Path parent = unpackedArtIn(editor.host.stateFolder);
    const std::string what =
        paths.size() == 1 ? paths.front().filename().string() : counted(std::ssize(paths), "file");
    editor.jobs.start({JobKind::Open}, "Unpacking " + what, [=](Progress& progress) -> Jobs::Finish {
        const Result<project::UnpackedInputs> unpacked = project::unpackArchives(paths, parent, progress);
        return [=](Editor& done) {
            if (!unpacked) return done.messages.report(unpacked.error());
            // Without a folder of our own there is no recovery, and the art can go when the editor does.
            for (const auto& archive : unpacked->archives)
                done.unpackedArt.push_back(parent.empty() ? archive : archive->release());
            if (!unpacked->warnings.empty())
                done.messages.notify(Tone::Warning, firstLinesOf(unpacked->warnings, 4).substr(1));
            then(done, unpacked->paths);
        };
    });
}

void addWithArchives(Editor& editor, const Tab& tab, const std::vector<Path>& paths) {
    if (!hasArchive(paths)) return addUnpacked(editor.jobs, tab, paths, 0);
    unpackThen(editor, paths, [id = tab.id](Editor& done, const std::vector<Path>& unpacked) {
        if (const Tab* open = done.tabs.find(id)) addUnpacked(done.jobs, *open, unpacked, 0);
    });
}

void holdUnpackedArt(Editor& editor, const Document& doc) {
    for (const Path& folder : project::unpackedFoldersOf(doc))
        editor.unpackedArt.push_back(io::tryToLock(folder.parent_path()));
}

void sweepUnpackedArt(const Path& stateFolder) {
    if (stateFolder.empty()) return;
    const auto folders = io::listFolder(unpackedArtIn(stateFolder));
    if (!folders) return;
    const auto isNamedByUnsavedWork = [&](const Path& folder) {
        return std::ranges::any_of(project::filesUnder(journalsIn(stateFolder)), [&](const Path& entry) {
            const Result<std::string> text =
                io::readFile(journalsIn(stateFolder) / entry, kMaxDefinitionBytes);
            return !text || text->find(folder.filename().string()) != std::string::npos;
        });
    };
    for (const io::FolderEntry& folder : *folders) {
        // An empty folder may be one that a running editor is about to lock.
        const auto first = io::listFolder(folder.path, io::Hidden::Include, 1);
        if (io::scratchFolderOf(folder.path).empty() || !first || first->empty()) continue;
        if (const io::FolderLock lock = io::tryToLock(folder.path);
            lock && !isNamedByUnsavedWork(folder.path))
            io::removeWithContents(folder.path);
    }
}

}  // namespace flipsheet::editor
