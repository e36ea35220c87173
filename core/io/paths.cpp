#include "core/io/paths.hpp"

namespace flipsheet::io {
namespace {

Path withRealFolders(const Path& path) {
    std::error_code error;
    const Path real = std::filesystem::weakly_canonical(path, error);
    return absolutePath(error ? path : real);
}

}  // namespace

Path absolutePath(const Path& path) {
    std::error_code error;
    const Path absolute = std::filesystem::absolute(path, error);
    const Path normal = (error ? path : absolute).lexically_normal();
    return normal.has_filename() || !normal.has_relative_path() ? normal : normal.parent_path();
}

std::string relativePath(const Path& path, const Path& folder) {
    const Path relative = absolutePath(path).lexically_relative(absolutePath(folder.empty() ? "." : folder));
    return (relative.empty() ? path : relative).generic_string();
}

std::string displayPath(const Path& path) {
    if (path.is_relative()) return path.string();
    const std::string relative = relativePath(path, ".");
    return relative.starts_with("..") || absolutePath(".") == path.root_path() ? path.string() : relative;
}

RelativeNames::RelativeNames(const Path& folder)
    : folder_(absolutePath(folder.empty() ? "." : folder)), realFolder_(withRealFolders(folder_)) {}

bool RelativeNames::misleads(std::string_view name) const {
    return name.starts_with("..") && folder_ != realFolder_ &&
           withRealFolders(absolutePath(folder_ / name)) != withRealFolders(realFolder_ / name);
}

std::string RelativeNames::nameOf(const Path& path) const {
    const std::string name = relativePath(path, folder_);
    return misleads(name) ? relativePath(withRealFolders(path), realFolder_) : name;
}

Path RelativeNames::pathOf(std::string_view name) const {
    return absolutePath((misleads(name) ? realFolder_ : folder_) / name);
}

Path realPath(const Path& path) {
    return withRealFolders(linkTarget(path));
}

Path linkTarget(const Path& file) {
    constexpr int kMostLinks = 40;
    Path target = absolutePath(file);
    for (int hop = 0; hop < kMostLinks; ++hop) {
        std::error_code error;
        const Path next = std::filesystem::read_symlink(target, error);
        if (error) break;
        target = RelativeNames(target.parent_path()).pathOf(next.string());
    }
    return target;
}

}  // namespace flipsheet::io
