#include "core/io/scratch.hpp"

#include <fmt/core.h>

#include <random>

#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/io/system.hpp"

namespace flipsheet::io {
namespace {

constexpr std::string_view kScratchFolderPrefix = "flipsheet-scratch-";
constexpr std::size_t kScratchFolderDigits = 16;

}  // namespace

Result<Path> makeScratchFolder(const Path& parent) {
    std::error_code error;
    const Path place = parent.empty() ? std::filesystem::temp_directory_path(error) : parent;
    if (error) return Error{"there is no folder for temporary files: " + error.message()};
    makeFolders(place);
    std::random_device random;
    const Path folder =
        absolutePath(place) / fmt::format("{}{:08x}{:08x}", kScratchFolderPrefix, random(), random());
    if (!std::filesystem::create_directory(systemPath(folder), error))
        return Error{"cannot be written: " + error.message()}.within(displayPath(place));
    std::filesystem::permissions(systemPath(folder), std::filesystem::perms::owner_all, error);
    return folder;
}

Path scratchFolderOf(const Path& path) {
    const std::string text = textOfPath(path);
    const std::size_t start = text.find(kScratchFolderPrefix);
    if (start == std::string::npos || start == 0 || text[start - 1] != '/') return {};
    const std::size_t end = std::min(text.find('/', start), text.size());
    if (end - start != kScratchFolderPrefix.size() + kScratchFolderDigits) return {};
    return pathOfText(text.substr(0, end)).make_preferred();
}

void copyModifiedTime(const Path& from, const Path& to) {
    std::error_code ignored;
    if (const FileStamp stamp = stampOf(from); stamp.exists)
        std::filesystem::last_write_time(systemPath(to), stamp.modified, ignored);
}

}  // namespace flipsheet::io
