#include "core/formats/opening/input_list.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/formats/limit_errors.hpp"
#include "core/formats/open.hpp"

namespace flipsheet::opening {
namespace {

namespace fs = std::filesystem;

constexpr int kDeepestFolder = 12;
constexpr std::string_view kToolFolders[] = {"__macosx", "__pycache__", "node_modules"};

class InputLister {
public:
    Status addFile(const Path& path, bool inFolder) {
        if (seen_.insert(path.string()).second) files.push_back({path, inFolder});
        return std::ssize(files) > kMaxFrames ? tooMany("files") : Status();
    }

    Status addFolder(const Path& folder, int depth) {
        const auto entries = folderEntries(folder, entriesLeft_);
        if (!entries) return depth == 0 ? entries.error() : Status();
        entriesLeft_ -= entries->size();
        if (entriesLeft_ == 0) return tooMany("files");
        std::vector<Path> subfolders;
        for (const fs::directory_entry& entry : *entries) {
            std::error_code error;
            if (entry.is_directory(error)) {
                const std::string name = lowerCase(entry.path().filename().string());
                if (!entry.is_symlink(error) && std::ranges::count(kToolFolders, name) == 0)
                    subfolders.push_back(entry.path());
            } else if (std::ranges::count(endings_, lowerCase(entry.path().extension().string())) > 0) {
                if (const Status added = addFile(entry.path(), true); !added) return added;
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

Result<std::vector<fs::directory_entry>> folderEntries(const Path& folder, std::size_t most) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error);
         !error && entry != fs::directory_iterator() && entries.size() < most; entry.increment(error))
        if (!entry->path().filename().string().starts_with('.')) entries.push_back(*entry);
    if (error) return Error{error.message()}.within(displayPath(folder));

    std::vector<std::pair<std::string, std::size_t>> order;
    order.reserve(entries.size());
    for (const fs::directory_entry& entry : entries)
        order.emplace_back(entry.path().filename().string(), order.size());
    std::ranges::sort(order, [](const auto& a, const auto& b) { return naturalLess(a.first, b.first); });
    std::vector<fs::directory_entry> sorted;
    sorted.reserve(entries.size());
    for (const auto& [name, index] : order) sorted.push_back(std::move(entries[index]));
    return sorted;
}

Result<std::vector<InputFile>> listInputs(const std::vector<Path>& paths) {
    InputLister lister;
    for (const Path& given : paths) {
        if (given.empty()) return Error{"an empty path names no file"};
        const Path path = absolutePath(given);
        std::error_code error;
        const Status added =
            fs::is_directory(path, error) ? lister.addFolder(path, 0) : lister.addFile(path, false);
        if (!added) return added.error();
    }
    return std::move(lister.files);
}

}  // namespace flipsheet::opening
