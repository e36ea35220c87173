#include "app/editor/files/saving.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/files/moved_folder.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/downloads.hpp"
#include "app/editor/page/page.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"
#include "core/io/files.hpp"
#include "core/io/mounts.hpp"
#include "core/io/paths.hpp"
#include "core/project/archives/keeping.hpp"
#include "core/project/archives/unpacking.hpp"
#include "core/project/moved_folder.hpp"
#include "core/project/outputs/output_names.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::editor {
namespace {

void tellOfSaving(Editor& editor, Tab& tab, const std::string& saved, bool isCopy) {
    const bool hasTargets = !tab.session.committed().targets.empty();
    if (isCopy && hasTargets)
        editor.messages.notify(Tone::Warning,
                               saved + ". It exports to the same files as the project that it came from.",
                               {"Export Settings…", finishIn(tab.id, [](Editor& e, Tab& p) {
                                    openExportDialog(e.host, e.workspace.dialog, e.messages, p);
                                })});
    else if (tab.session.committed().exportOnSave && hasTargets)
        exportAgain(editor, tab);
    else
        editor.messages.notify(Tone::Success, saved);
}

void writeProjectTo(Editor& editor, Tab& tab, const Path& file, const Continuation& then) {
    const Result<bool> gathered = editor.host.page ? gatherInto(tab, file.parent_path()) : false;
    project::KeptArt kept;
    const Result<Document> doc =
        gathered ? kept.copy(tab.session.committed(), file.parent_path()) : gathered.error();
    if (const Status written = doc ? project::saveProject(*doc, file, tab.file.origin()) : doc.error();
        !written) {
        const auto elsewhere =
            finishIn(tab.id, [then](Editor& e, Tab& p) { saveAs(e.host, e.messages, p, then); });
        return editor.messages.notify(Tone::Error, "Not saved. " + written.error().message,
                                      {"Save As…", elsewhere});
    }
    kept.confirm();
    for (const edit::FolderMove& move : kept.moves()) followMove(tab, move);
    const bool isCopy = !tab.file.path.empty() && tab.file.path != file &&
                        io::mountOf(tab.file.path).root == io::mountOf(file).root;
    tab.file.path = file;
    tab.file.stamp = io::stampOf(file);
    tab.file.isUnread = false;
    tab.file.title = file.stem().string();
    tab.file.isSample = false;
    // From here on it is a project like any other, which may export over what it was imported from.
    tab.file.definitions.clear();
    tab.findings.problemsOfOpening.clear();
    tab.findings.problemsRevision = -1;
    std::string saved = "Saved " + file.filename().string();
    if (*gathered || !kept.moves().empty())
        saved += ", with its art beside it" +
                 (kept.moves().size() == 1 ? " in " + kept.moves().front().to().filename().string() : "");
    const auto finish = [=, written = tab.session.committed()](Editor& e, Tab& p) {
        p.session.markSaved(written);
        noteRecent(e.preferences, file);
        tellOfSaving(e, p, saved, isCopy);
        if (then) then(e);
    };
    whenOnDisk(editor, "Not saved", finishIn(tab.id, finish), downloadingInstead(tab.id, then));
}

void saveTo(Editor& editor, Tab& tab, const Path& file, const Continuation& then) {
    reachThen(editor, file, finishIn(tab.id, [=](Editor& e, Tab& p) { writeProjectTo(e, p, file, then); }),
              downloadingInstead(tab.id, then));
}

void saveToChosen(Editor& editor, Tab& tab, const Path& chosen, const Continuation& then) {
    followRenamedFolder(editor.messages, tab);
    followFolderTo(editor.messages, tab, chosen);
    const bool hasEnding = lowerCase(chosen.extension().string()) == formats::kProjectExtension;
    const Path file = project::portablePath(Path(chosen).concat(hasEnding ? "" : formats::kProjectExtension));
    // The dialog asked about replacing the name as typed, and no other.
    if (file == chosen || !io::stampOf(file).exists || file == tab.file.path)
        return saveTo(editor, tab, file, then);
    const auto replace = finishIn(tab.id, [=](Editor& e, Tab& p) { saveTo(e, p, file, then); });
    editor.messages.prompts.push_back(
        {"Replace " + file.filename().string() + "?",
         "A project of that name is already in " + shortPath(editor.host, file.parent_path()) + ".",
         {{"Replace", replace, true}, {"Cancel"}}});
}

void askAboutUnsavedWork(Editor& editor, Tab& tab, const Continuation& goOn) {
    editor.show(tab.id);
    const auto saveFirst = finishIn(tab.id, [goOn](Editor& e, Tab& p) { save(e, p, goOn); });
    editor.messages.prompts.push_back({fmt::format("Save the changes to {}?", tab.file.title),
                                       "They will be lost if you close it without saving.",
                                       {{"Save", saveFirst}, {"Don't Save", goOn, true}, {"Cancel"}}});
}

}  // namespace

Path folderOf(const Host& host, const Tab& tab) {
    if (const Path gone = project::missingFolderOf(tab.file.path); !gone.empty() && !isOutOfReach(gone))
        return gone.parent_path();
    if (!tab.file.path.empty()) return tab.file.path.parent_path();
    if (tab.file.isSample || tab.session.doc().sheets.empty()) return host.homeFolder;
    Path folder = project::archiveOrItself(tab.session.doc().sheets.front()->path).parent_path();
    // The first sheet of a pack may lie in the folder of one colour.
    for (const Source& source : tab.session.doc().sources)
        if (source.isFolder && std::ranges::mismatch(source.path, folder).in1 == source.path.end())
            folder = source.path;
    return folder;
}

void save(Editor& editor, Tab& tab, const Continuation& then) {
    if (isOutOfReach(tab.file.path))
        return reachThen(editor, tab.file.path,
                         finishIn(tab.id, [then](Editor& e, Tab& p) { save(e, p, then); }),
                         downloadingInstead(tab.id, then));
    if (editor.host.page && !isOnDisk(tab.file.path)) return saveFromPage(editor, tab, then);
    followRenamedFolder(editor.messages, tab);
    if (tab.file.path.empty()) return saveAs(editor.host, editor.messages, tab, then);
    const auto elsewhere =
        finishIn(tab.id, [then](Editor& e, Tab& p) { saveAs(e.host, e.messages, p, then); });
    if (const Path gone = project::missingFolderOf(tab.file.path); !gone.empty())
        return editor.messages.prompts.push_back(
            {"The folder " + gone.filename().string() + " is gone",
             "If it was moved, save the project in its new place, and the images are found there.",
             {{"Save As…", elsewhere}, {"Cancel"}}});
    const io::FileStamp onDisk = io::stampOf(tab.file.path);
    if (!onDisk.exists || (onDisk == tab.file.stamp && !tab.file.isUnread))
        return saveTo(editor, tab, tab.file.path, then);
    const auto replace = finishIn(tab.id, [then](Editor& e, Tab& p) { saveTo(e, p, p.file.path, then); });
    editor.messages.prompts.push_back({tab.file.path.filename().string() + " has changed on disk",
                                       "Saving over it would lose those changes.",
                                       {{"Save As…", elsewhere}, {"Replace", replace, true}, {"Cancel"}}});
}

void saveAs(const Host& host, Messages& messages, const Tab& tab, const Continuation& then) {
    if (!host.page) return askForProjectName(messages, tab, folderOf(host, tab), then);
    host.page->opensRealFolders() ? saveToAFolder(host, tab, then)
                                  : downloadUnderNewName(host, messages, tab, then);
}

void askForProjectName(Messages& messages, const Tab& tab, const Path& folder, const Continuation& then) {
    const std::string extension(formats::kProjectExtension);
    messages.askForFiles({FileQuestion::Kind::Save,
                          "Save Project",
                          folder / (tab.file.path.empty() ? Path(portableName(tab.file.title + extension))
                                                          : tab.file.path.filename()),
                          {extension}},
                         [id = tab.id, then](Editor& answered, const std::vector<Path>& files) {
                             if (Tab* open = answered.tabs.find(id))
                                 saveToChosen(answered, *open, io::absolutePath(files.front()), then);
                         });
}

void closeTab(Editor& editor, Tab& tab, const Continuation& then) {
    const Continuation close = [id = tab.id, then](Editor& closing) {
        closing.remove(id);
        if (then) then(closing);
    };
    if (tab.session.hasUnsavedWork()) return askAboutUnsavedWork(editor, tab, close);
    close(editor);
}

void quit(Editor& editor) {
    editor.quitting = Quitting::No;
    if (!editor.messages.prompts.empty()) return;
    for (const auto& tab : editor.tabs.all())
        if (tab->session.hasUnsavedWork()) return closeTab(editor, *tab, quit);
    editor.quitting = editor.jobs.isRunning(JobKind::Export) ? Quitting::AfterExport : Quitting::Now;
}

}  // namespace flipsheet::editor
