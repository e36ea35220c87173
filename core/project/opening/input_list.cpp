#include "core/project/opening/input_list.hpp"

#include <algorithm>
#include <span>
#include <unordered_set>

#include <fmt/core.h>
#include <unordered_map>
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/formats/syntax/json_value.hpp"
#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/input_bytes.hpp"
#include "core/project/open.hpp"

namespace flipsheet::project {
namespace {

constexpr int kDeepestFolder = 12;
constexpr std::string_view kToolFolders[] = {"__macosx", "__pycache__", "node_modules"};
// Files that an artist works in, and keeps beside the picture that was exported from them.
constexpr std::string_view kWorkingEndings[] = {".xcf", ".tif", ".tiff", ".qoi", ".pcx"};

// Drawings, textures and animations that Flipsheet does not read.
constexpr std::string_view kUnreadEndings[] = {
    ".clip",  ".sai",  ".sai2",    ".pdn",      ".mdp",       ".pxo",  ".pyxel", ".piskel",
    ".pixil", ".gal",  ".afphoto", ".afdesign", ".procreate", ".ai",   ".svg",   ".fla",
    ".swf",   ".scml", ".spine",   ".dds",      ".ktx",       ".ktx2", ".pvr",   ".astc",
    ".exr",   ".avif", ".heic",    ".jxl",      ".iff",       ".lbm",  ".ppm"};

constexpr std::string_view kAdvertWords[] = {"preview", "screenshot", "thumbnail",
                                             "mockup",  "mock-up",    "mock_up"};

// "Cover" is also what a soldier takes, so it needs the size and shape of a store's picture.
bool isCoverPicture(const Path& file, std::string_view stem) {
    constexpr int kLeastSide = 250;
    if (!stem.starts_with("cover") && !stem.ends_with("cover")) return false;
    const Result<Size> size = imageSize(io::readHead(file, std::size_t{1} << 20));
    return size && size->h >= kLeastSide && size->w > size->h && size->w < 2 * size->h;
}

bool isPreviewFolder(const Path& folder) {
    constexpr std::string_view kNames[] = {"preview",    "screenshot", "mockup",
                                           "previewgif", "gifpreview", "promo"};
    std::string name = lowerCase(folder.filename().string());
    std::erase_if(name, [](char letter) { return letter < 'a' || letter > 'z'; });
    if (name.ends_with('s')) name.pop_back();
    return std::ranges::count(kNames, name) > 0;
}

bool isWorkingFile(const Path& path) {
    return std::ranges::count(kWorkingEndings, lowerCase(path.extension().string())) > 0;
}

// The file's name, by its stem in lower case, of each picture that is no working file.
std::unordered_map<std::string, std::string> exportsBesideWorkingFiles(
    const std::vector<io::FolderEntry>& entries) {
    const auto working = [](const io::FolderEntry& entry) {
        return !entry.isFolder && isWorkingFile(entry.path);
    };
    std::unordered_map<std::string, std::string> exports;
    if (std::ranges::none_of(entries, working)) return exports;
    for (const io::FolderEntry& entry : entries)
        if (!entry.isFolder && !working(entry) && formats::hasImageEnding(entry.path))
            exports.emplace(lowerCase(entry.path.stem().string()), entry.path.filename().string());
    return exports;
}

class InputLister {
public:
    Status addFile(const Path& path, bool inFolder, bool inPreviews = false) {
        if (seen_.insert(path.string()).second) files.push_back({path, inFolder, inPreviews});
        return std::ssize(files) > kMaxFrames ? tooMany("files") : Status();
    }

    Status addFolder(const Path& folder, int depth, bool inPreviews = false) {
        auto entries = io::listFolder(folder, io::Hidden::Skip, entriesLeft_);
        if (!entries) return depth == 0 ? entries.error().within(io::displayPath(folder)) : Status();
        if (folders != nullptr) folders->push_back(folder);
        entriesLeft_ -= entries->size();
        if (entriesLeft_ == 0) return tooMany("files");
        const auto exports = exportsBesideWorkingFiles(*entries);
        std::vector<Path> subfolders;
        for (const io::FolderEntry& entry : *entries) {
            if (entry.isFolder) {
                const std::string name = lowerCase(entry.path.filename().string());
                if (!entry.isLink && std::ranges::count(kToolFolders, name) == 0)
                    subfolders.push_back(entry.path);
                continue;
            }
            const std::string ending = lowerCase(entry.path.extension().string());
            const auto twin = exports.empty() || !isWorkingFile(entry.path)
                                  ? exports.end()
                                  : exports.find(lowerCase(entry.path.stem().string()));
            if (twin != exports.end())
                passOver(entry.path, twin->second + " seems to hold the same art");
            else if (std::ranges::count(endings_, ending) > 0) {
                if (const Status added = addFile(entry.path, true, inPreviews); !added) return added;
            } else if (hasUnreadEnding(entry.path))
                passOver(entry.path,
                         fmt::format("Flipsheet does not read {} files; export it as PNG", ending));
        }
        if (depth < kDeepestFolder)
            for (const Path& subfolder : subfolders)
                if (const Status added =
                        addFolder(subfolder, depth + 1, inPreviews || isPreviewFolder(subfolder));
                    !added)
                    return added;
        return {};
    }

    // A pack that has both keeps its drawings as the sources of its pictures, under any name.
    void dropDrawingsAmongPictures(std::size_t from) {
        const auto isDrawing = [](const InputFile& file) { return formats::hasDrawingEnding(file.path); };
        const std::span listed = std::span(files).subspan(from);
        if (std::ranges::none_of(listed, isDrawing) ||
            std::ranges::none_of(listed, [&](const InputFile& file) {
                return formats::hasImageEnding(file.path) && !isDrawing(file) && !onlyShowsArt(file) &&
                       looksLikeImage(io::readHead(file.path, 4096));
            }))
            return;
        for (const InputFile& file : listed) {
            if (!isDrawing(file)) continue;
            passOver(file.path, "the folder has other images, which may be its exports; open it by itself");
            seen_.erase(file.path.string());
        }
        files.erase(std::remove_if(files.end() - std::ssize(listed), files.end(), isDrawing), files.end());
    }

    std::vector<InputFile> files;
    std::vector<std::string>* warnings = nullptr;
    std::vector<Path>* folders = nullptr;

private:
    void passOver(const Path& path, const std::string& reason) const {
        if (warnings != nullptr)
            warnings->push_back(fmt::format("{} was left out, as {}.", io::displayPath(path), reason));
    }

    std::vector<std::string> endings_ = openableExtensions();
    std::unordered_set<std::string> seen_;
    std::size_t entriesLeft_ = std::size_t{3} * kMaxFrames;  // engines keep a file or two beside each image
};

}  // namespace

Result<std::vector<InputFile>> listInputs(const std::vector<Path>& paths, std::vector<std::string>* warnings,
                                          std::vector<Path>* folders) {
    InputLister lister;
    lister.warnings = warnings;
    lister.folders = folders;
    for (const Path& given : paths) {
        if (given.empty()) return Error{"an empty path names no file"};
        const Path path = io::absolutePath(given);
        const std::size_t first = lister.files.size();
        const Status added = io::isFolder(path) ? lister.addFolder(path, 0) : lister.addFile(path, false);
        if (!added) return added.error();
        lister.dropDrawingsAmongPictures(first);
    }
    return std::move(lister.files);
}

bool onlyShowsArt(const InputFile& file) {
    const std::string stem = lowerCase(file.path.stem().string());
    return file.inPreviews || isCoverPicture(file.path, stem) ||
           std::ranges::any_of(kAdvertWords, [&](std::string_view word) {
               return stem.starts_with(word) || stem.ends_with(word);
           });
}

bool hasUnreadEnding(const Path& path) {
    return std::ranges::count(kUnreadEndings, lowerCase(path.extension().string())) > 0;
}

bool seemsDamagedArt(const Path& path) {
    const std::string ending = lowerCase(path.extension().string());
    if (ending == ".atlas" || ending == ".flipsheet") return true;
    if (ending != ".json" && ending != ".xml") return false;
    const Result<std::string> text = readInput(path);
    if (!text) return false;
    if (trimmed(*text).empty() || text->starts_with("version https://git-lfs")) return true;
    if (ending == ".xml") return text->find("<Texture") != std::string::npos;
    // Sound JSON of another kind is somebody's settings or data.
    return formats::startsJsonObject(*text) && !formats::JsonDocument::parse(*text);
}

}  // namespace flipsheet::project
