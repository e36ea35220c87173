#include "app/editor/page/downloads.hpp"

#include <algorithm>

#include "app/editor/files/exports.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/page.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"
#include "core/formats/project/project.hpp"
#include "core/io/files.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/archives/gathering.hpp"
#include "core/project/exporting.hpp"

namespace flipsheet::editor {
namespace {

constexpr const char* kDownloadInstead = "Download Instead";

bool namesTheArt(const ExportTarget& target) {
    const formats::Format* format = formats::findFormat(target.format);
    return format != nullptr &&
           (format->id == "project" || (format->packing == formats::PackingUse::Optional && !target.pack));
}

using TargetsExport = void (*)(Editor&, Tab&, const std::vector<ExportTarget>&);

// An export that names the art needs a way to it.
void exportWithArtBeside(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets,
                         TargetsExport start) {
    if (std::ranges::none_of(targets, namesTheArt)) return start(editor, tab, targets);
    const Gathered startMoved = [=](Editor& e, Tab& p, const project::Gathering& gathering) {
        std::vector<ExportTarget> moved = targets;
        for (ExportTarget& target : moved)
            for (Path* path : {&target.path, &target.templateFile}) *path = gathering.placeOf(*path);
        start(e, p, moved);
    };
    gatherThen(editor, tab, folderOf(editor.host, tab), std::string(kNotExported), startMoved,
               downloadingProject(tab.id));
}

struct ExportDownload {
    OutputFile file{};
    std::size_t count = 0;
    project::ExportReport report{};
};

Result<ExportDownload> buildDownload(const Document& doc, const std::vector<ExportTarget>& targets,
                                     const SheetImages& images, const std::string& title,
                                     Progress& progress) {
    std::vector<OutputFile> files;
    const Result<project::ExportReport> report =
        project::exportTargets(doc, targets, images, progress, {.isTrial = true, .inMemory = &files});
    if (!report) return report.error();
    if (std::ranges::any_of(targets, namesTheArt))
        for (const Sheet& sheet : doc.sheets)
            if (Result<std::string> bytes = io::readFile(sheet.path, project::kMaxArchiveBytes);
                bytes && std::ranges::count(files, sheet.path, &OutputFile::path) == 0)
                files.push_back({sheet.path, *std::move(bytes)});
    const std::size_t count = files.size();
    if (count == 0) return Error{"the targets give no files"};
    if (count == 1) return ExportDownload{{files[0].path.filename(), std::move(files[0].bytes)}, 1, *report};
    Result<std::string> zip = project::zipTogether(std::move(files), progress);
    if (!zip) return zip.error();
    return ExportDownload{{portableName(title + "_export.zip"), *std::move(zip)}, count, *report};
}

void startDownload(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets) {
    editor.jobs.startInTurn(
        {JobKind::Export, targets == tab.session.committed().targets ? tab.id : TabId{}}, "Exporting",
        [targets, doc = tab.session.committed(), images = tab.art.images(),
         title = tab.file.title](Progress& progress) -> Jobs::Finish {
            return [built = buildDownload(doc, targets, images, title, progress)](Editor& done) {
                if (!built) return done.messages.report(built.error().within(kNotExported));
                done.host.page->download(built->file);
                std::string text = "Downloaded " + built->file.path.string();
                if (built->count > 1) text += ", with " + counted(static_cast<int>(built->count), "file");
                tellOfExport(done.messages, text, built->report);
            };
        });
}

void startWriting(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets) {
    startExport(editor.jobs, tab, targets);
}

}  // namespace

void downloadProject(Editor& editor, Tab& tab, const Continuation& then) {
    const std::string name = portableName(tab.file.title + ".zip");
    const Path file = tab.file.path.empty() ? folderOf(editor.host, tab) /
                                                  Path(name).replace_extension(formats::kProjectExtension)
                                            : tab.file.path;
    editor.jobs.start(
        {JobKind::Export, tab.id}, "Making " + name,
        [=, id = tab.id, doc = tab.session.committed(), used = filesOf(tab)](Progress& progress) {
            return finishIn(
                id, [=, zip = project::zipProject(doc, used, file, progress)](Editor& done, Tab& owner) {
                    if (!zip) return done.messages.report(zip.error().within("Nothing was downloaded"));
                    done.host.page->download({name, *zip});
                    if (!isOnDisk(owner.file.path) && !isOutOfReach(owner.file.path))
                        owner.session.markSaved(doc);
                    done.host.page->savedByDownload.insert(id);
                    const bool hasArt = std::ranges::all_of(
                        doc.sheets, [](const Sheet& sheet) { return io::isPresent(sheet.path); });
                    done.messages.notify(hasArt ? Tone::Success : Tone::Warning,
                                         "Downloaded " + name +
                                             (hasArt ? ", with its art. Drop it here to open it again."
                                                     : ", without the images that are missing here."));
                    if (then) then(done);
                });
        });
}

Choice downloadingInstead(TabId tab, const Continuation& then) {
    return {kDownloadInstead, finishIn(tab, [then](Editor& e, Tab& p) { downloadProject(e, p, then); })};
}

Choice downloadingProject(TabId tab) {
    return {"Download Project", downloadingInstead(tab).run};
}

void downloadUnderNewName(const Host& host, Messages& messages, const Tab& tab, const Continuation& then) {
    const std::string ending(formats::kProjectExtension);
    messages.askForFiles({FileQuestion::Kind::Save,
                          "Save Project",
                          folderOf(host, tab) / portableName(tab.file.title + ending),
                          {ending}},
                         [id = tab.id, ending, then](Editor& answered, const std::vector<Path>& files) {
                             Tab* open = answered.tabs.find(id);
                             if (open == nullptr) return;
                             const Path& typed = files.front();
                             const bool hasEnding = lowerCase(typed.extension().string()) == ending;
                             ProjectFile& file = open->file;
                             file.title = (hasEnding ? typed.stem() : typed.filename()).string();
                             if (!file.path.empty()) {
                                 file.path.replace_filename(portableName(file.title + ending));
                                 file.stamp = io::stampOf(file.path);
                             }
                             downloadProject(answered, *open, then);
                         });
    // A page would take the proposed name without asking.
    messages.fileRequest = messages.takeNewFileRequest();
}

void saveFromPage(Editor& editor, Tab& tab, const Continuation& then) {
    const Page& page = *editor.host.page;
    if (const Path folder = folderOf(editor.host, tab); isOnDisk(folder))
        return askForProjectName(editor.messages, tab, folder, then);
    if (!page.opensRealFolders() || page.savedByDownload.contains(tab.id))
        return downloadProject(editor, tab, then);
    editor.messages.prompts.push_back(
        {"Save " + tab.file.title,
         "In a folder, the project and a copy of its art stay on your disk: every save and export goes "
         "there, "
         "and new art is followed. A zip holds both, and opens again by a drop.",
         {{"Choose a Folder…",
           finishIn(tab.id, [then](Editor& e, Tab& p) { saveToAFolder(e.host, p, then); })},
          {"Download a Zip", downloadingInstead(tab.id, then).run},
          {"Cancel"}}});
}

void saveToAFolder(const Host& host, const Tab& tab, const Continuation& then) {
    host.page->pick({FileQuestion::Kind::OpenFolder, "Save Project", folderOf(host, tab)},
                    [id = tab.id, then](Editor& answered, const auto& folders) {
                        const Tab* open = answered.tabs.find(id);
                        if (!folders)
                            answered.messages.notify(Tone::Error, folders.error().message,
                                                     downloadingInstead(id, then));
                        else if (open != nullptr && !folders->empty())
                            askForProjectName(answered.messages, *open, folders->front(), then);
                    });
}

void exportFromPage(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets) {
    std::vector<ExportTarget> written, downloaded;
    for (const ExportTarget& target : targets)
        (isOnDisk(target.path) || isOutOfReach(target.path) ? written : downloaded).push_back(target);
    if (!downloaded.empty()) exportWithArtBeside(editor, tab, downloaded, startDownload);
    if (written.empty()) return;
    const auto write = [written](Editor& e, Tab& p) { exportWithArtBeside(e, p, written, startWriting); };
    reachThen(editor, written.front().path, finishIn(tab.id, write),
              downloadingExportInstead(tab.id, written));
}

Choice downloadingExportInstead(TabId tab, const std::vector<ExportTarget>& targets) {
    return {kDownloadInstead, finishIn(tab, [targets](Editor& e, Tab& p) {
                exportWithArtBeside(e, p, targets, startDownload);
            })};
}

}  // namespace flipsheet::editor
