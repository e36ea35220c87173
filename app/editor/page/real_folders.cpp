#include "app/editor/page/real_folders.hpp"

#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/files/moved_folder.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/page.hpp"
#include "core/io/mounts.hpp"

namespace flipsheet::editor {
namespace {

void followGathering(Tab& tab, const project::Gathering& gathering) {
    // Its own file is not among the copies.
    const Path file = tab.file.path;
    for (const edit::FolderMove& move : gathering.moves) followMove(tab, move);
    tab.file.path = file;
}

project::Gathering inSequence(project::Gathering first, const project::Gathering& second) {
    first.moves.insert(first.moves.end(), second.moves.begin(), second.moves.end());
    first.files.insert(first.files.end(), second.files.begin(), second.files.end());
    return first;
}

}  // namespace

bool isOnDisk(const Path& path) {
    const io::Mount mount = io::mountOf(path);
    return mount.kind == io::Mount::Kind::Disk && io::isFolder(mount.folder);
}

bool isOutOfReach(const Path& path) {
    const io::Mount mount = io::mountOf(path);
    return mount.kind == io::Mount::Kind::Disk && !io::isFolder(mount.root);
}

void reachThen(Editor& editor, const Path& path, const Continuation& then, const Choice& instead) {
    const io::Mount mount = io::mountOf(path);
    if (!editor.host.page || mount.kind != io::Mount::Kind::Disk) return then(editor);
    editor.host.page->reach(mount.root, [then, instead](Editor& answered, const auto& reached) {
        reached ? then(answered) : answered.messages.notify(Tone::Error, reached.error().message, instead);
    });
}

void whenOnDisk(Editor& editor, const std::string& failure, const Continuation& then, const Choice& instead) {
    if (!editor.host.page) return then(editor);
    editor.host.page->write([=](Editor& answered, const auto& written) {
        written ? then(answered)
                : answered.messages.notify(Tone::Error, failure + ". " + written.error().message, instead);
    });
}

std::vector<Path> filesOf(const Tab& tab) {
    const Document& doc = tab.session.committed();
    std::vector<Path> files;
    for (const project::UsedFile& used : withAttachedFiles(project::filesFollowedBy(doc), tab))
        files.push_back(used.path);
    for (const Source& source : doc.sources) {
        files.push_back(source.path);
        files.insert(files.end(), source.files.begin(), source.files.end());
    }
    return files;
}

void gatherThen(Editor& editor, Tab& tab, const Path& folder, const std::string& failure,
                const Gathered& then, const Choice& instead) {
    const project::Gathering gathering =
        editor.host.page ? project::planGathering(tab.session.committed(), filesOf(tab), folder)
                         : project::Gathering{};
    if (gathering.files.empty()) {
        followGathering(tab, gathering);
        return then(editor, tab, gathering);
    }
    if (isOutOfReach(folder)) {
        const auto again = [=](Editor& e, Tab& p) { gatherThen(e, p, folder, failure, then, instead); };
        return reachThen(editor, folder, finishIn(tab.id, again), instead);
    }
    if (const Status copied = project::copyGathered(gathering); !copied)
        return editor.messages.notify(Tone::Error, failure + ". " + copied.error().message, instead);
    const Gathered thenWithBoth = [=](Editor& e, Tab& p, const project::Gathering& rest) {
        then(e, p, inSequence(gathering, rest));
    };
    const auto follow = [=, planned = tab.session.committed()](Editor& e, Tab& p) {
        const bool mayHaveMoreArt = p.session.committed() != planned;
        followGathering(p, gathering);
        mayHaveMoreArt ? gatherThen(e, p, folder, failure, thenWithBoth, instead) : then(e, p, gathering);
    };
    whenOnDisk(editor, failure, finishIn(tab.id, follow), instead);
}

}  // namespace flipsheet::editor
