#include <map>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/page/page.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/io/mounts.hpp"

namespace flipsheet::editor {
namespace {

struct Resumed {
    Path path{};
    OpenWork::Entry entry{};
    ProjectArt art{};
};

TabId resume(Editor& editor, const Resumed& resumed) {
    const OpenWork::Entry& entry = resumed.entry;
    // Starting from the saved document lets Undo compare the two.
    Tab& tab = editor.add(entry.saved, resumed.art);
    tab.file.title = entry.title;
    tab.file.path = entry.file;
    tab.file.isSample = entry.isSample;
    // A stamp that no file has makes the editor read the real one again, and see whether it has changed.
    tab.file.stamp = io::mountOf(entry.file).kind == io::Mount::Kind::Disk ? io::FileStamp{.exists = true}
                                                                           : io::stampOf(entry.file);
    tab.session.commit("Recover Unsaved Work", entry.doc);
    if (const Clip* clip = tab.session.doc().clipNamed(entry.clip))
        pickClip(editor.workspace.panes, tab.session, clip->id);
    if (!entry.doc.sheets.empty() && !isOutOfReach(entry.doc.sheets.front()->path))
        followChangedSheets(editor.jobs, tab);
    editor.host.page->openWork.dropLeft(resumed.path);
    return tab.id;
}

void resumeAll(Editor& editor) {
    editor.jobs.start({JobKind::Recover}, "Opening your work",
                      [left = editor.host.page->openWork.left()](Progress& progress) -> Jobs::Finish {
                          std::vector<Resumed> all;
                          for (const auto& [path, mounts, entry] : left) {
                              if (!entry) continue;
                              ProjectArt& art = all.emplace_back(Resumed{path, *entry}).art;
                              art.showVariant(entry->doc, entry->variant);
                              prepareAllArt(entry->doc, art, progress);
                          }
                          return [all](Editor& done) {
                              TabId shown{};
                              for (const Resumed& resumed : all)
                                  if (const TabId id = resume(done, resumed); resumed.entry.isCurrent)
                                      shown = id;
                              if (shown != TabId{}) done.show(shown);
                          };
                      });
}

// As its user knows it.
std::string nameOfRealFolder(const OpenWork::Entry& entry, const Path& root) {
    for (const project::UsedFile& used : project::filesReadBy(entry.doc, {entry.file}))
        if (const io::Mount mount = io::mountOf(used.path); mount.root == root && !mount.folder.empty())
            return mount.folder.filename().string();
    return entry.title;
}

// One at a time, since a browser asks about one folder for each click.
void reachAllThenResume(Editor& editor, std::map<Path, std::string> folders) {
    std::erase_if(folders, [](const auto& folder) { return !isOutOfReach(folder.first); });
    if (folders.empty()) return resumeAll(editor);
    const Path root = folders.begin()->first;
    const std::string name = folders.begin()->second;
    folders.erase(root);
    const auto goOnWithout = [=](Editor& e, const std::string& why) {
        const Choice again{"Open the Folder",
                           [root](Editor& asked) { reachThen(asked, root, [](Editor&) {}); }};
        e.messages.notify(Tone::Error, why + " Its art is missing here, and your edits are kept.", again);
        reachAllThenResume(e, folders);
    };
    const auto reach = [=](Editor& e) {
        e.host.page->reach(root, [=](Editor& answered, const auto& reached) {
            reached ? reachAllThenResume(answered, folders) : goOnWithout(answered, reached.error().message);
        });
    };
    const Prompt prompt{
        "Open the folder " + name + " again?",
        "You were working in it. The browser will ask whether Flipsheet may still read and write it.",
        {{"Open", reach},
         {"Not Now", [=](Editor& e) { goOnWithout(e, "The folder " + name + " is not open."); }}}};
    // Without a click, this succeeds if the browser has kept its permission.
    editor.host.page->reach(root, [=](Editor& answered, const auto& reached) {
        reached ? reachAllThenResume(answered, folders) : answered.messages.prompts.push_back(prompt);
    });
}

}  // namespace

bool resumeWork(Editor& editor) {
    OpenWork& work = editor.host.page->openWork;
    work.readLeft();
    std::map<Path, std::string> folders;
    bool hasWork = false;
    for (const auto& [path, mounts, entry] : work.left()) {
        if (!entry) {
            editor.messages.notify(
                Tone::Warning,
                "A project of an earlier visit cannot be read by this version of Flipsheet. "
                "It stays in the browser's storage.");
            continue;
        }
        hasWork = true;
        for (const Path& root : mounts) folders.emplace(root, nameOfRealFolder(*entry, root));
    }
    if (hasWork) reachAllThenResume(editor, folders);
    return hasWork;
}

}  // namespace flipsheet::editor
