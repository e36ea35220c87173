#include "core/project/archives/unpacking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/zip/reader.hpp"
#include "core/formats/image_endings.hpp"
#include "core/image/codecs.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/scratch.hpp"
#include "core/project/archives/contents.hpp"
#include "core/project/open.hpp"
#include "core/project/opening/input_list.hpp"

namespace flipsheet::project {
namespace {

// Lies in the scratch folder, beside what was unpacked, and holds the zip's path.
constexpr std::string_view kOriginFile = ".archive";

bool isOtherArchive(std::string_view head) {
    return head.starts_with("Rar!\x1A\x07") || head.starts_with("7z\xBC\xAF\x27\x1C");
}

Result<ArchiveContents> openableContents(const Path& zip, std::string_view bytes, Progress& progress) {
    if (isOtherArchive(bytes))
        return Error{
            "of archives, Flipsheet reads only zips; unpack it with another program, and open the folder"};
    Result<ArchiveContents> contents = readArchive(bytes, zip.stem().string(), progress);
    if (!contents) return contents;
    const std::vector<std::string> endings = openableExtensions();
    bool hasArt = false;
    std::string inner;
    for (const OutputFile& file : contents->files) {
        const std::string ending = lowerCase(file.path.extension().string());
        hasArt = hasArt || std::ranges::count(endings, ending) > 0 || hasUnreadEnding(file.path);
        if (ending != ".zip" && ending != ".rar" && ending != ".7z") continue;
        inner = file.path.generic_string();
        contents->warnings.push_back(inner + " was left out, as it is an archive too.");
    }
    if (hasArt) return contents;
    if (inner.empty()) return Error{"the zip holds no images, projects or definitions"};
    return Error{fmt::format("the zip holds only further archives, such as {}; take them out first", inner)};
}

Result<std::shared_ptr<UnpackedArchive>> unpackArchive(const Path& zip, const Path& parent,
                                                       Progress& progress,
                                                       std::vector<std::string>& warnings) try {
    const Result<std::string> bytes = io::readFile(zip, kMaxArchiveBytes);
    if (!bytes) return bytes.error();
    Result<ArchiveContents> contents = openableContents(zip, *bytes, progress);
    if (!contents)
        return progress.cancelled() ? cancelledError() : contents.error().within(io::displayPath(zip));
    const Result<Path> scratch = io::makeScratchFolder(parent);
    if (!scratch) return scratch.error().within(io::displayPath(zip));

    const auto unpacked = std::make_shared<UnpackedArchive>(*scratch, contents->folderName);
    for (const std::string& warning : contents->warnings)
        warnings.push_back(io::displayPath(zip) + ": " + warning);
    for (OutputFile& file : contents->files) file.path = unpacked->folder() / file.path;
    contents->files.push_back({*scratch / kOriginFile, io::textOfPath(io::absolutePath(zip))});
    if (const auto written = io::writeAtomically(contents->files); !written)
        return written.error().within(io::displayPath(zip));
    return unpacked;
} catch (const std::bad_alloc&) {
    return notEnoughMemory().within(io::displayPath(zip));
}

}  // namespace

bool isArchive(const Path& path) {
    if (formats::hasImageEnding(path) || hasUnreadEnding(path) || !io::stampOf(path).exists) return false;
    const std::string head = io::readHead(path, 256);
    return !looksLikeImage(head) &&
           (looksLikeZip(head) || isOtherArchive(head) || lowerCase(path.extension().string()) == ".zip");
}

UnpackedArchive::UnpackedArchive(const Path& scratch, const std::string& name)
    : folder_(scratch / name), lock_(io::tryToLock(scratch)) {
    // Where the disk has no locks, there is still something to release.
    if (!lock_) lock_ = std::make_shared<bool>();
}

UnpackedArchive::~UnpackedArchive() {
    if (!lock_) return;
    lock_.reset();
    io::removeWithContents(folder_.parent_path());
}

Result<UnpackedInputs> unpackArchives(const std::vector<Path>& paths, const Path& parent,
                                      Progress& progress) {
    UnpackedInputs inputs{paths};
    for (Path& path : inputs.paths) {
        if (!isArchive(path)) continue;
        const auto unpacked = unpackArchive(path, parent, progress, inputs.warnings);
        if (!unpacked) return unpacked.error();
        path = inputs.archives.emplace_back(*unpacked)->folder();
    }
    return inputs;
}

Path unpackedFolderOf(const Path& path) {
    const Path scratch = io::scratchFolderOf(path);
    return scratch.empty() || scratch == path ? Path() : scratch / *path.lexically_relative(scratch).begin();
}

Path archiveOrItself(const Path& path) {
    const Path scratch = io::scratchFolderOf(path);
    const std::string origin = scratch.empty() ? "" : io::readHead(scratch / kOriginFile, 1 << 16);
    return origin.empty() ? path : io::absolutePath(io::pathOfText(origin));
}

}  // namespace flipsheet::project
