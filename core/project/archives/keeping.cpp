#include "core/project/archives/keeping.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/free_names.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/scratch.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/archives/unpacking.hpp"

namespace flipsheet::project {
namespace {

// Their paths are relative.
Result<std::vector<OutputFile>> readFolder(const Path& folder) {
    std::vector<OutputFile> files;
    for (const Path& name : filesUnder(folder)) {
        Result<std::string> bytes = io::readFile(folder / name, kMaxArchiveBytes);
        if (!bytes) return bytes.error();
        files.push_back({name, *std::move(bytes)});
    }
    return files;
}

// A folder that is there already must hold most of the pack's images, and contradict no file. Two packs of
// one artist may well share a licence or a shadow.
bool canTake(const Path& place, const std::vector<OutputFile>& files) {
    if (!io::isPresent(place)) return true;
    std::size_t shared = 0, images = 0, sharedImages = 0;
    for (const OutputFile& file : files) {
        const bool isImage = formats::hasImageEnding(file.path);
        if (isImage) ++images;
        if (!io::isPresent(place / file.path)) continue;
        if (!io::holds(place / file.path, file.bytes)) return false;
        ++shared;
        if (isImage) ++sharedImages;
    }
    return shared == files.size() || 2 * sharedImages > images;
}

Path placeFor(const Path& unpacked, const std::vector<OutputFile>& files, const Path& parent) {
    return io::absolutePath(parent / freeName(unpacked.filename().string(), [&](const std::string& name) {
                                return canTake(parent / name, files);
                            }));
}

bool namesUnpackedArt(const Document& doc, const ExportTarget& target, const SheetImages& images,
                      Progress& progress) {
    const formats::Format* format = formats::findFormat(target.format);
    if (format == nullptr) return false;
    if (format->id == "project") return true;
    if (format->packing != formats::PackingUse::Optional || target.pack) return false;
    // Even so it may write images of its own, as of an Aseprite file.
    const Result<formats::Export> built = buildExport(doc, target, images, progress);
    return !built || std::ranges::any_of(unpackedFoldersOf(doc), [&](const Path& folder) {
        const std::string mark = folder.parent_path().filename().string();
        return std::ranges::any_of(
            built->files, [&](const OutputFile& file) { return file.bytes.find(mark) != std::string::npos; });
    });
}

// For a trial, which may write nothing: the document with the copies that are there, or the first that is
// not.
Result<Document> withEarlierCopies(Document doc, const Path& parent) {
    for (const Path& folder : unpackedFoldersOf(doc)) {
        const auto files = readFolder(folder);
        if (!files) return files.error();
        const Path place = placeFor(folder, *files, parent);
        if (!std::ranges::all_of(*files,
                                 [&](const OutputFile& file) { return io::isPresent(place / file.path); }))
            return Error{"its art is not unpacked in " + io::displayPath(place) +
                         "; export again without --check"}
                .within(io::displayPath(archiveOrItself(folder)));
        doc = edit::FolderMove(folder, place)(std::move(doc));
    }
    return doc;
}

}  // namespace

std::vector<Path> unpackedFoldersOf(const Document& doc) {
    std::vector<Path> folders;
    const auto note = [&](const Path& path) {
        const Path folder = unpackedFolderOf(path);
        if (!folder.empty() && std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    };
    for (const UsedFile& file : filesReadBy(doc)) note(file.path);
    for (const Source& source : doc.sources) note(source.path);
    return folders;
}

std::vector<Path> filesUnder(const Path& folder) {
    std::vector<Path> files;
    const auto entries = io::listFolder(folder);
    if (!entries) return files;
    for (const io::FolderEntry& entry : *entries) {
        if (!entry.isFolder)
            files.push_back(entry.path.filename());
        else if (!entry.isLink)
            for (const Path& inner : filesUnder(entry.path)) files.push_back(entry.path.filename() / inner);
    }
    return files;
}

KeptArt::~KeptArt() {
    for (const Path& file : written_) io::removeFileOrEmptyFolder(file);
}

Result<Document> KeptArt::copy(Document doc, const Path& parent) {
    for (const Path& folder : unpackedFoldersOf(doc)) {
        auto files = readFolder(folder);
        if (!files) return files.error();
        const Path place = placeFor(folder, *files, parent);
        std::set<Path> newFolders;
        for (OutputFile& file : *files) {
            file.path = place / file.path;
            for (Path up = file.path.parent_path(); up.has_relative_path() && !io::isPresent(up);
                 up = up.parent_path())
                newFolders.insert(up);
        }
        const Result<std::vector<Path>> written = io::writeAtomically(*files);
        if (!written) return written.error();
        // Ahead of the earlier ones, and folders from the deepest, so that each is empty in its turn.
        written_.insert(written_.begin(), newFolders.rbegin(), newFolders.rend());
        written_.insert(written_.begin(), written->begin(), written->end());
        // So that a copy is not taken for new art.
        for (const Path& file : *written) io::copyModifiedTime(folder / file.lexically_relative(place), file);
        if (!written->empty()) filled_.push_back(place);
        doc = moves_.emplace_back(folder, place)(std::move(doc));
    }
    return doc;
}

std::vector<Path> KeptArt::confirm() {
    written_.clear();
    return std::exchange(filled_, {});
}

Result<ExportReport> exportKeepingArt(const Document& doc, const std::vector<ExportTarget>& targets,
                                      const SheetImages& images, Progress& progress,
                                      const ExportExtras& extras) {
    for (const ExportTarget& target : targets)
        if (!io::scratchFolderOf(target.path).empty())
            return Error{"it would be written among the files of a zip, and be lost; choose another place"}
                .within(io::displayPath(target.path));
    const auto naming = unpackedFoldersOf(doc).empty()
                            ? targets.end()
                            : std::ranges::find_if(targets, [&](const ExportTarget& target) {
                                  return namesUnpackedArt(doc, target, images, progress);
                              });
    if (naming == targets.end()) return exportTargets(doc, targets, images, progress, extras);

    KeptArt kept;
    const Path parent = naming->path.parent_path();
    const Result<Document> moved = extras.isTrial ? withEarlierCopies(doc, parent) : kept.copy(doc, parent);
    if (!moved) return moved.error();
    Result<ExportReport> report = exportTargets(*moved, targets, images, progress, extras);
    if (!report) return report;
    const std::vector<Path> folders = kept.confirm();
    report->written.insert(report->written.begin(), folders.begin(), folders.end());
    return report;
}

}  // namespace flipsheet::project
