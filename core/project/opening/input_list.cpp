#include "core/project/opening/input_list.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/open.hpp"

namespace flipsheet::project {
namespace {

constexpr int kDeepestFolder = 12;
constexpr std::string_view kToolFolders[] = {"__macosx", "__pycache__", "node_modules"};
// Files that an artist works in, and keeps beside the picture that was exported from them.
constexpr std::string_view kWorkingEndings[] = {".xcf", ".tif", ".tiff", ".qoi", ".pcx"};

bool isWorkingFile(const Path& path) {
    return std::ranges::count(kWorkingEndings, lowerCase(path.extension().string())) > 0;
}

void dropWorkingFilesBesideTheirExports(std::vector<io::FolderEntry>& entries) {
    const auto working = [](const io::FolderEntry& entry) {
        return !entry.isFolder && isWorkingFile(entry.path);
    };
    if (std::ranges::none_of(entries, working)) return;
    std::unordered_set<std::string> exported;
    for (const io::FolderEntry& entry : entries)
        if (!entry.isFolder && !working(entry) && formats::hasImageEnding(entry.path))
            exported.insert(lowerCase(entry.path.stem().string()));
    std::erase_if(entries, [&](const io::FolderEntry& entry) {
        return working(entry) && exported.contains(lowerCase(entry.path.stem().string()));
    });
}

class InputLister {
public:
    Status addFile(const Path& path, bool inFolder) {
        if (seen_.insert(path.string()).second) files.push_back({path, inFolder});
        return std::ssize(files) > kMaxFrames ? tooMany("files") : Status();
    }

    Status addFolder(const Path& folder, int depth) {
        auto entries = io::listFolder(folder, io::Hidden::Skip, entriesLeft_);
        if (!entries) return depth == 0 ? entries.error().within(io::displayPath(folder)) : Status();
        entriesLeft_ -= entries->size();
        if (entriesLeft_ == 0) return tooMany("files");
        dropWorkingFilesBesideTheirExports(*entries);
        std::vector<Path> subfolders;
        for (const io::FolderEntry& entry : *entries) {
            if (entry.isFolder) {
                const std::string name = lowerCase(entry.path.filename().string());
                if (!entry.isLink && std::ranges::count(kToolFolders, name) == 0)
                    subfolders.push_back(entry.path);
            } else if (std::ranges::count(endings_, lowerCase(entry.path.extension().string())) > 0) {
                if (const Status added = addFile(entry.path, true); !added) return added;
            }
        }
        if (depth < kDeepestFolder)
            for (const Path& subfolder : subfolders)
                if (const Status added = addFolder(subfolder, depth + 1); !added) return added;
        return {};
    }

    std::vector<InputFile> files;

private:
    std::vector<std::string> endings_ = openableExtensions();
    std::unordered_set<std::string> seen_;
    std::size_t entriesLeft_ = std::size_t{3} * kMaxFrames;  // engines keep a file or two beside each image
};

}  // namespace

Result<std::vector<InputFile>> listInputs(const std::vector<Path>& paths) {
    InputLister lister;
    for (const Path& given : paths) {
        if (given.empty()) return Error{"an empty path names no file"};
        const Path path = io::absolutePath(given);
        const Status added = io::isFolder(path) ? lister.addFolder(path, 0) : lister.addFile(path, false);
        if (!added) return added.error();
    }
    return std::move(lister.files);
}

}  // namespace flipsheet::project
