#include "app/editor/files/saving.hpp"

#include <fmt/core.h>

#include <set>

#include "app/editor/actions/slicing.hpp"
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
    const Document& written = tab.session.saved();
    const bool hasTargets = !written.targets.empty();
    if (isCopy && hasTargets)
        editor.messages.notify(Tone::Warning,
                               saved + ". It exports to the same files as the project that it came from.",
                               {"Export Settings…", finishIn(tab.id, [](Editor& e, Tab& p) {
                                    openExportDialog(e.host, e.workspace.dialog, e.messages, p);
                                })});
    else if (written.exportOnSave && hasTargets)
        exportSaved(editor, tab);
    else
        editor.messages.notify(Tone::Success, saved);
}

struct WrittenProject {
    Document doc{};
    Path file{};
    io::FileStamp stamp{};
    std::vector<edit::FolderMove> moves{};  // of art that was copied beside it
};

Result<WrittenProject> writeWithItsArt(const Document& present, const Path& file,
                                       const project::Origin& origin) {
    project::KeptArt kept;
    const Result<Document> doc = kept.copy(present, file.parent_path());
    if (!doc) return doc.error();
    if (const Status written = project::saveProject(*doc, file, origin); !written) return written.error();
    kept.confirm();
    return WrittenProject{*doc, file, io::stampOf(file), kept.moves()};
}

void takeWritten(Editor& editor, Tab& tab, const WrittenProject& written, bool hasGathered,
                 const Continuation& then) {
    const Path& file = written.file;
    for (const edit::FolderMove& move : written.moves) followMove(tab, move);
    const bool isCopy = !tab.file.path.empty() && tab.file.path != file &&
                        io::mountOf(tab.file.path).root == io::mountOf(file).root;
    tab.file.path = file;
    tab.file.stamp = written.stamp;
    tab.file.isUnread = false;
    tab.file.title = file.stem().string();
    tab.file.isSample = false;
    ++tab.file.saves;
    tab.findings.problemsOfOpening.clear();
    tab.findings.problemsRevision = -1;
    std::string saved = "Saved " + file.filename().string();
    if (hasGathered || !written.moves.empty())
        saved += ", with its art beside it" +
                 (written.moves.size() == 1 ? " in " + written.moves.front().to().filename().string() : "");
    const auto finish = [=](Editor& e, Tab& p) {
        p.session.markSaved(written.doc);
        noteRecent(e.preferences, written.file);
        tellOfSaving(e, p, saved, isCopy);
        if (then) then(e);
    };
    whenOnDisk(editor, "Not saved", finishIn(tab.id, finish), downloadingInstead(tab.id, then));
}

void writeProjectTo(Editor& editor, Tab& tab, const Path& file, bool hasGathered, const Continuation& then) {
    if (isSettling(editor))
        return onceSettled(editor, finishIn(tab.id, [=](Editor& e, Tab& p) {
                               writeProjectTo(e, p, file, hasGathered, then);
                           }));
    // It has no title, so that it cannot be cancelled between writing the file and noting that.
    editor.jobs.startInTurn(
        {JobKind::Save, tab.id}, {},
        [=, id = tab.id, doc = tab.session.committed(), origin = tab.file.origin()](Progress&) {
            return finishIn(id, [=, written = writeWithItsArt(doc, file, origin)](Editor& done, Tab& owner) {
                const auto elsewhere =
                    finishIn(id, [then](Editor& e, Tab& p) { saveAs(e.host, e.messages, p, then); });
                if (!written) {
                    // Closing or quitting would take the error away unread.
                    done.deferred.clear();
                    return done.messages.notify(Tone::Error, "Not saved. " + written.error().message,
                                                {"Save As…", elsewhere});
                }
                // From here on it is a project like any other, which may export over what it was imported
                // from.
                const std::set<Path> earlier(origin.definitions.begin(), origin.definitions.end());
                std::erase_if(owner.file.definitions,
                              [&](const Path& read) { return earlier.contains(read); });
                takeWritten(done, owner, *written, hasGathered, then);
            });
        });
}

void saveTo(Editor& editor, Tab& tab, const Path& file, const Continuation& then) {
    const Choice instead = downloadingInstead(tab.id, then);
    const Gathered write = [=](Editor& e, Tab& p, const project::Gathering& gathering) {
        writeProjectTo(e, p, file, !gathering.files.empty(), then);
    };
    const auto gather = [=](Editor& e, Tab& p) {
        gatherThen(e, p, file.parent_path(), "Not saved", write, instead);
    };
    reachThen(editor, file, finishIn(tab.id, gather), instead);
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
    const auto saveFirst = finishIn(tab.id, [goOn](Editor& editing, Tab& unsaved) {
        const auto unlessEditedSince = [goOn, doc = unsaved.session.committed()](Editor& e, Tab& p) {
            p.session.hasUnsavedWork() && p.session.committed() != doc ? askAboutUnsavedWork(e, p, goOn)
                                                                       : goOn(e);
        };
        save(editing, unsaved, finishIn(unsaved.id, unlessEditedSince));
    });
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

bool isSettling(const Editor& editor) {
    const Jobs& jobs = editor.jobs;
    const Tab* tab = editor.tabs.current();
    return jobs.isRunning(JobKind::Save) || jobs.isRunning(JobKind::Align) ||
           jobs.isRunning(JobKind::CutAgain) || jobs.isRunning(JobKind::Edit) ||
           (tab != nullptr && isAboutToBeCut(*tab));
}

void onceSettled(Editor& editor, const Continuation& action) {
    isSettling(editor) ? editor.deferred.push_back(action) : action(editor);
}

void save(Editor& editor, Tab& tab, const Continuation& then) {
    if (isSettling(editor))
        return onceSettled(editor, finishIn(tab.id, [then](Editor& e, Tab& p) { save(e, p, then); }));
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
    // A checkout, or a page that was reloaded, gives the same bytes another date.
    if (!onDisk.exists || (onDisk == tab.file.stamp && !tab.file.isUnread) ||
        io::holds(tab.file.path, project::writeProjectText(tab.session.saved(), tab.file.path.parent_path())))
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
    if (isSettling(editor))
        return onceSettled(editor, finishIn(tab.id, [then](Editor& e, Tab& p) { closeTab(e, p, then); }));
    const Continuation close = [id = tab.id, then](Editor& closing) {
        closing.remove(id);
        if (then) then(closing);
    };
    if (tab.session.hasUnsavedWork()) return askAboutUnsavedWork(editor, tab, close);
    close(editor);
}

void quit(Editor& editor) {
    editor.quitting = Quitting::No;
    if (isSettling(editor)) return onceSettled(editor, quit);
    if (!editor.messages.prompts.empty()) return;
    for (const auto& tab : editor.tabs.all())
        if (tab->session.hasUnsavedWork()) return closeTab(editor, *tab, quit);
    editor.quitting = editor.jobs.isRunning(JobKind::Export) ? Quitting::AfterExport : Quitting::Now;
}

}  // namespace flipsheet::editor
