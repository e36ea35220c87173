#include "app/editor/files/opening.hpp"

#include <fmt/core.h>

#include <map>
#include <set>
#include <unordered_set>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/files/archives.hpp"
#include "app/editor/files/moves_table.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/organizing.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/real_folders.hpp"
#include "app/editor/page/receiving.hpp"
#include "app/editor/sound/sound_actions.hpp"
#include "core/base/parallel.hpp"
#include "core/base/strings.hpp"
#include "core/edit/merge.hpp"
#include "core/edit/sprites.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/archives/unpacking.hpp"
#include "core/project/checking.hpp"
#include "core/project/defined_images.hpp"
#include "core/project/open.hpp"
#include "core/project/organize.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::editor {
namespace {

bool isProjectPath(const Path& path) {
    return lowerCase(path.extension().string()) == formats::kProjectExtension;
}

bool isSamplePath(const Host& host, const Path& path) {
    return !host.samplesFolder.empty() && io::liesWithin(path, host.samplesFolder);
}

std::string titleOf(const std::vector<Path>& paths) {
    const Path& first = paths.front();
    if (project::unpackedFolderOf(first) == first) return first.filename().string();
    return (paths.size() == 1 ? first.stem() : first.parent_path().filename()).string();
}

std::vector<std::string> endingsToOpen() {
    std::vector<std::string> endings = project::openableExtensions();
    endings.emplace_back(".zip");
    return endings;
}

std::string openingTitle(const std::vector<Path>& paths) {
    return "Opening " +
           (paths.size() == 1 ? paths.front().filename().string() : counted(std::ssize(paths), "file"));
}

void showWarnings(Messages& messages, const std::vector<std::string>& warnings) {
    constexpr std::size_t kMostShown = 4;
    std::string text;
    for (std::size_t i = 0; i < std::min(warnings.size(), kMostShown); ++i)
        text += (i > 0 ? "\n" : "") + warnings[i];
    if (warnings.size() > kMostShown) text += fmt::format("\nAnd {} more.", warnings.size() - kMostShown);
    if (!text.empty()) messages.notify(Tone::Warning, text);
}

// One sheet shows with its slicing at hand; a pack of several shows all its clips playing.
void presentArrival(Workspace& workspace, const project::Opened& opened) {
    const bool wasSliced = !opened.detections.empty();
    workspace.panes.showsGallery = wasSliced && opened.doc.sheets.size() > 1 && opened.doc.clips.size() > 1;
    workspace.panes.inspector =
        wasSliced && opened.doc.sheets.size() == 1 ? InspectorTab::Sheet : InspectorTab::Clip;
    workspace.panes.showsMoves = false;
    workspace.panes.showsStage = false;
    workspace.panes.expanded = Pane::None;
    workspace.focus.pane = Pane::Clips;
}

// What is opened should be seen to play, so stills at the start of its clips are passed over.
ClipId firstMovingClip(const Document& doc, std::size_t from) {
    for (std::size_t index = from; index < doc.clips.size(); ++index)
        if (doc.clips[index]->frames.size() > 1) return doc.clips[index]->id;
    return from < doc.clips.size() ? doc.clips[from]->id : ClipId{};
}

void openTogether(Editor& editor, const std::vector<Path>& paths, const project::SliceChoices& choices = {});

void tellOfDefinitions(Messages& messages, const std::vector<Path>& paths, const project::Opened& opened) {
    const std::vector<project::DefinedImage>& defined = opened.definedImages;
    if (defined.empty()) return;
    std::string text =
        defined.size() > 1
            ? fmt::format("{} images took their clips from the files beside them.", defined.size())
            : fmt::format("Took {}, beside the image.", project::describeClips(defined.front()));
    if (defined.size() == 1 && defined.front().spareFrames > 0)
        text += fmt::format(" That leaves {} in no clip.", counted(defined.front().spareFrames, "frame"));
    messages.notify(Tone::Info, text, {"Slice in a New Tab", [paths](Editor& editor) {
                                           openTogether(editor, paths, {.beside = project::Beside::Ignore});
                                       }});
}

// A sample's own targets lie among the program's files.
Document asSample(Document doc) {
    doc.targets.clear();
    doc.exportOnSave = false;
    return project::unlinked(std::move(doc));
}

struct Arrival {
    project::Opened opened{};
    ProjectArt art{};
    io::FileStamp stamp{};
    std::vector<Problem> problems{};
    project::Organized organized{};
};

void arrive(Editor& editor, const std::vector<Path>& paths, const Arrival& arrival) {
    const auto& [opened, art, stamp, problems, organized] = arrival;
    // It was asked for twice, and the other job came first.
    if (const Tab* open = editor.tabs.withFile(opened.projectFile)) return editor.show(open->id);
    const bool isSample = isSamplePath(editor.host, paths.front());
    Tab& tab = editor.add(opened.doc, art);
    pickClip(editor.workspace.panes, tab.session, firstMovingClip(tab.session.doc(), 0));
    tab.file.title = titleOf(paths);
    tab.file.isSample = isSample;
    tab.file.definitions = opened.definitions;
    tab.findings.detections = opened.detections;
    tab.findings.problemsOfOpening = problems;
    if (!tab.file.isSample) {
        tab.file.path = opened.projectFile;
        tab.file.stamp = stamp;
        if (paths.size() == 1) noteRecent(editor.preferences, project::archiveOrItself(paths.front()));
    }
    presentArrival(editor.workspace, opened);
    showWarnings(editor.messages, opened.warnings);
    tellOfDefinitions(editor.messages, paths, opened);
    tellOfArtLeftBehind(editor.messages, tab);
    if (opened.projectFile.empty()) {
        takeOrganized(editor.messages, tab, organized);
        if (const Sheet* sheet = tab.session.sheet(); sheet != nullptr && !sheet->layers.empty())
            editor.workspace.panes.inspector = InspectorTab::Look;
        // Closing it at once would lose nothing.
        tab.session.markSaved(tab.session.committed());
    }
    if (!opened.projectFile.empty()) followChangedSheets(editor.jobs, tab);
}

void openTogether(Editor& editor, const std::vector<Path>& paths, const project::SliceChoices& choices) {
    if (const Tab* open = editor.tabs.withFile(paths.front()); open != nullptr && paths.size() == 1)
        return editor.show(open->id);
    const bool isSample = isSamplePath(editor.host, paths.front());
    editor.jobs.start(
        {JobKind::Open}, openingTitle(paths), [paths, choices, isSample](Progress& progress) -> Jobs::Finish {
            io::FileStamp stamp = io::stampOf(paths.front());
            ProjectArt art;
            Result<project::Opened> opened = project::openInputs(paths, *art.cache(), progress, choices);
            if (!opened) return [error = opened.error()](Editor& failed) { failed.messages.report(error); };
            // It was found in a folder.
            if (opened->projectFile != paths.front()) stamp = io::stampOf(opened->projectFile);
            prepareAllArt(opened->doc, art, progress);
            opened->doc = opened->projectFile.empty()
                              ? follow::withFingerprints(project::linkedToSources(*opened, *art.cache()),
                                                         art.readyImages())
                              : project::withOwnSheetsLinked(opened->doc, opened->doc.sheets, *art.cache());
            Arrival arrival{*opened, art, stamp, project::problemsOfOpening(*opened)};
            Document& doc = arrival.opened.doc;
            doc = project::withLayoutNames(std::move(doc), opened->detections);
            if (opened->projectFile.empty())
                arrival.organized = project::organize(doc, art.images(), progress);
            if (isSample)
                for (Document* either : {&doc, &arrival.organized.doc})
                    *either = asSample(std::move(*either));
            if (!arrival.organized.doc.variants.empty())
                prepareAllArt(arrival.organized.doc, arrival.art, progress);
            return [paths, arrival](Editor& done) { arrive(done, paths, arrival); };
        });
}

// Dropping a pack again brings only its new files. A definition that is named may add clips to a known image.
Document withoutKnownSheets(const project::Opened& opened, const std::vector<Path>& paths,
                            const Document& known) {
    Document doc = opened.doc;
    if (std::ranges::any_of(paths, [&](const Path& path) {
            return std::ranges::count(opened.definitions, io::absolutePath(path)) > 0;
        }))
        return doc;
    std::unordered_set<Path::string_type> images;
    for (const project::UsedFile& own : project::filesReadBy(known))
        if (own.role == project::FileRole::Image) images.insert(own.path.native());
    std::set<SheetId> repeated;
    for (const Sheet& sheet : opened.doc.sheets)
        if (images.contains(sheet.path.native())) repeated.insert(sheet.id);
    doc = edit::removeSheets(std::move(doc), repeated);
    // What is left of a definition or a series would seem to have lost frames by the user's hand.
    std::unordered_set<Path::string_type> added;
    for (const Sheet& sheet : doc.sheets) added.insert(sheet.path.native());
    std::erase_if(doc.sources, [&](const Source& source) {
        return !std::ranges::all_of(source.images,
                                    [&](const Path& image) { return added.contains(image.native()); });
    });
    return doc;
}

void join(Workspace& workspace, Messages& messages, Jobs& jobs, Tabs& tabs, Tab& tab,
          const std::vector<Path>& paths, project::Opened opened, const ProjectArt& art) {
    const Document before = tab.session.committed();
    opened.doc = withoutKnownSheets(opened, paths, before);
    if (opened.doc.sheets.empty() && opened.doc.clips.empty())
        return messages.notify(Tone::Info,
                               tab.file.title + " has that art already, and follows its changes by itself.");
    Document doc = edit::merge(before, opened.doc);
    edit::Selection selection;
    std::map<SheetId, slice::Detection> detections;
    std::set<SheetId> newSheets;
    std::map<Path, SheetId> byImage;
    for (const Sheet& sheet : doc.sheets) byImage.emplace(sheet.path, sheet.id);
    const SheetId firstNew = unusedSheetId(before);
    for (const Sheet& added : opened.doc.sheets) {
        const SheetId own = byImage.at(added.path);
        if (selection.sheet == SheetId{}) selection.sheet = own;
        if (own < firstNew) continue;
        newSheets.insert(own);
        if (const SheetArt* prepared = art.find(added)) tab.art.put(own, *prepared);
        if (const auto found = opened.detections.find(added.id); found != opened.detections.end())
            tab.findings.detections[own] = detections[own] = found->second;
    }
    doc = project::withLayoutNames(std::move(doc), detections);
    selection.clip = firstMovingClip(doc, before.clips.size());
    tab.session.commit("Add Sheets", doc, selection);
    tab.file.definitions.insert(tab.file.definitions.end(), opened.definitions.begin(),
                                opened.definitions.end());
    tab.session.transport.play();
    if (&tab == tabs.current()) presentArrival(workspace, opened);
    showWarnings(messages, opened.warnings);
    tellOfDefinitions(messages, paths, opened);
    organizeAddedSheets(jobs, tab, newSheets);
    if (before.sheets.empty()) {
        if (tab.file.path.empty()) tab.file.title = titleOf({paths.front()});
        return;
    }
    const auto instead = finishIn(tab.id, [paths, added = tab.session.committed()](Editor& e, Tab& p) {
        if (const auto* last = p.session.history().undoable(); last != nullptr && last->name == kOrganizeStep)
            p.session.undo();
        if (p.session.committed() == added) p.session.undo();
        openPaths(e, paths);
    });
    messages.notify(
        Tone::Info,
        fmt::format("Added {} to {}.", counted(std::ssize(opened.doc.clips), "clip"), tab.file.title),
        {"Open in a New Tab", instead});
}

// Takes the projects out of the list.
void openProjectsAmong(Editor& editor, std::vector<Path>& paths) {
    for (Path& path : paths) path = io::absolutePath(path);
    for (const Path& path : paths)
        if (isProjectPath(path)) openTogether(editor, {path});
    std::erase_if(paths, isProjectPath);
}

}  // namespace

void prepareAllArt(const Document& doc, ProjectArt& art, Progress& progress) {
    art.plan(doc);
    std::vector<std::optional<SheetArt>> prepared(doc.sheets.size());
    forEachInParallel(prepared.size(), progress, [&](std::size_t index, Progress& own) {
        own.report(static_cast<double>(index) / static_cast<double>(prepared.size()));
        prepared[index] = prepareArt(doc.sheets[index], *art.cache(), art.planOf(doc.sheets[index]->id));
    });
    for (std::size_t index = 0; index < prepared.size(); ++index)
        if (prepared[index]) art.put(doc.sheets[index]->id, *std::move(prepared[index]));
}

void openPaths(Editor& editor, const std::vector<Path>& paths) {
    if (areSounds(paths))
        return editor.messages.notify(
            Tone::Info, "A sound goes on a frame. Open a sheet, then drop the sound on its timeline.");
    if (!paths.empty() && isOutOfReach(paths.front()))
        return reachThen(editor, paths.front(), [paths](Editor& reached) { openPaths(reached, paths); });
    if (hasArchive(paths)) return unpackThen(editor, paths, openPaths);
    std::vector<Path> others = editor.host.page ? withoutArtOfProjects(paths) : paths;
    openProjectsAmong(editor, others);
    if (!others.empty()) openTogether(editor, others);
}

void addToProject(Jobs& jobs, const Tab& tab, const std::vector<Path>& paths) {
    jobs.start({JobKind::Open, tab.id}, openingTitle(paths),
               [paths, id = tab.id, art = tab.art](Progress& progress) mutable -> Jobs::Finish {
                   Result<project::Opened> opened = project::openInputs(paths, *art.cache(), progress);
                   if (!opened)
                       return [error = opened.error()](Editor& failed) { failed.messages.report(error); };
                   prepareAllArt(opened->doc, art, progress);
                   opened->doc = project::linkedToSources(*opened, *art.cache());
                   return finishIn(id, [=](Editor& done, Tab& owner) {
                       join(done.workspace, done.messages, done.jobs, done.tabs, owner, paths, *opened, art);
                   });
               });
}

void dropPaths(Editor& editor, const std::vector<Path>& paths) {
    if (dropMovesTable(editor, paths)) return;
    Tab* tab = editor.tabs.current();
    if (tab != nullptr && areSounds(paths)) {
        tab->sounds.dropped = paths;
        return;
    }
    if (tab == nullptr || tab->file.isSample) return openPaths(editor, paths);
    std::vector<Path> art = paths;
    openProjectsAmong(editor, art);
    if (!art.empty()) addWithArchives(editor, *tab, art);
}

void newProject(Editor& editor) {
    editor.add({}, {}).file.title = "Untitled";
    presentArrival(editor.workspace, {});
}

void askToOpen(const Host& host, const Preferences& preferences, Messages& messages,
               FileQuestion::Kind kind) {
    const std::vector<Path>& recent = preferences.recent;
    const Path start = recent.empty() ? host.homeFolder : recent.front().parent_path();
    const bool folder = kind == FileQuestion::Kind::OpenFolder;
    messages.askForFiles(
        {kind, folder ? "Open Folder" : "Open", start, endingsToOpen()},
        [](Editor& answered, const std::vector<Path>& paths) { openPaths(answered, paths); });
}

void askToAdd(const Host& host, Messages& messages, const Tab& tab) {
    messages.askForFiles({FileQuestion::Kind::OpenFiles, "Add Sheets", folderOf(host, tab), endingsToOpen()},
                         [id = tab.id](Editor& answered, const std::vector<Path>& paths) {
                             if (Tab* open = answered.tabs.find(id)) addWithArchives(answered, *open, paths);
                         });
}

}  // namespace flipsheet::editor
