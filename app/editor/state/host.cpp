#include "app/editor/state/host.hpp"

namespace flipsheet::editor {

std::string shortPath(const Host& host, const Path& path) {
    if (host.page) return io::displayPath(path);
    const Path within = io::absolutePath(path).lexically_relative(host.homeFolder);
    if (host.homeFolder.empty() || within.empty() || *within.begin() == "..") return path.string();
    return within == "." ? host.homeName : (host.homeName / within).string();
}

}  // namespace flipsheet::editor
