#include "core/io/paths.hpp"

#include "core/base/file_names.hpp"
#include "core/io/mounts.hpp"
#include "core/io/scratch.hpp"
#include "core/io/system.hpp"

namespace flipsheet::io {
namespace {

Path withRealFolders(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(systemPath(path), error);
    return tidyPath(error ? path : real);
}

Path tidyFolder(const Path& folder) {
    return tidyPath(folder.empty() ? "." : folder);
}

bool climbs(const Path& way) {
    return !way.empty() && *way.begin() == "..";
}

}  // namespace

Path absolutePath(const Path& path) {
    return spelledAsOnDisk(tidyPath(path));
}

Path typedInput(std::string_view text) {
    return pathFrom({}, text, false);
}

Path typedOutput(std::string_view text, const Path& folder) {
    return pathFrom(folder, text, true);
}

std::string relativePath(const Path& path, const Path& folder) {
    const Path tidy = tidyPath(path);
    const Path way = wayFrom(tidyFolder(folder), tidy);
    return textOfPath(way.empty() ? tidy : way);
}

bool liesWithin(const Path& path, const Path& folder) {
    const Path way = wayFrom(tidyFolder(folder), tidyPath(path));
    return !way.empty() && !climbs(way);
}

std::string displayPath(const Path& path) {
    if (path.is_relative()) return textOfPath(path);
    if (mountOf(path).kind != Mount::Kind::None) return textOfPath(withinMount(path));
    if (const Path scratch = scratchFolderOf(path); !scratch.empty())
        return textOfPath(wayFrom(scratch, tidyPath(path)));
    const Path here = tidyPath(".");
    const Path way = wayFrom(here, tidyPath(path));
    return textOfPath(way.empty() || climbs(way) || here == "/" ? path : way);
}

// Windows takes ".." off a path before it follows any link.
RelativeNames::RelativeNames(const Path& folder)
    : folder_(tidyFolder(folder)), realFolder_(kHasWindowsPaths ? folder_ : withRealFolders(folder_)) {}

bool RelativeNames::misleads(std::string_view name) const {
    return name.starts_with("..") && folder_ != realFolder_ &&
           withRealFolders(tidyPath(pathFrom(folder_, name, false))) !=
               withRealFolders(pathFrom(realFolder_, name, false));
}

std::string RelativeNames::nameOf(const Path& path) const {
    const std::string name = relativePath(path, folder_);
    return misleads(name) ? relativePath(withRealFolders(path), realFolder_) : name;
}

Path RelativeNames::pathOf(std::string_view name) const {
    return tidyPath(pathFrom(misleads(name) ? realFolder_ : folder_, name, false));
}

Path realPath(const Path& path) {
    return withRealFolders(linkTarget(path));
}

std::string fileKey(const Path& path) {
    const std::string real = realPath(path).string();
    return kHasWindowsPaths ? fileNameKey(real) : real;
}

Path linkTarget(const Path& file) {
    constexpr int kMostLinks = 40;
    Path target = tidyPath(file);
    for (int hop = 0; hop < kMostLinks; ++hop) {
        std::error_code error;
        const Path next = std::filesystem::read_symlink(systemPath(target), error);
        if (error) break;
        target = RelativeNames(target.parent_path()).pathOf(next.string());
    }
    return target;
}

}  // namespace flipsheet::io
