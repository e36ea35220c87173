#include "app/editor/page/real_folders.hpp"

#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/files/moved_folder.hpp"
#include "app/editor/page/page.hpp"
#include "core/io/mounts.hpp"
#include "core/project/archives/gathering.hpp"

namespace flipsheet::editor {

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

Result<bool> gatherInto(Tab& tab, const Path& folder) {
    const project::Gathering gathering =
        project::planGathering(tab.session.committed(), filesOf(tab), folder);
    if (const Status copied = project::copyGathered(gathering); !copied) return copied.error();
    // Its own file is not among the copies.
    const Path file = tab.file.path;
    for (const edit::FolderMove& move : gathering.moves) followMove(tab, move);
    tab.file.path = file;
    return !gathering.files.empty();
}

}  // namespace flipsheet::editor
