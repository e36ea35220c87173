#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::editor {

struct FileQuestion {
    enum class Kind { OpenFiles, OpenFile, OpenFolder, Save };

    Kind kind = Kind::OpenFiles;
    std::string title{};
    Path start{};                           // a folder, or for Save the suggested file
    std::vector<std::string> extensions{};  // with their dots; none for any file
};

// What the editor needs of the machine. Tests give their own.
struct Host {
    Path configFolder{};  // each may be empty, and then nothing is kept
    Path stateFolder{};
    Path samplesFolder{};
    Path homeFolder{};
    // Shows the desktop's own dialog and waits. Gives no paths on Cancel, and nothing if it has none.
    std::function<std::optional<std::vector<Path>>(const FileQuestion&, Progress&)> askDesktop{};
};

// For the user's eyes: "~/art" within the home folder.
inline std::string shortPath(const Host& host, const Path& path) {
    const std::string within = host.homeFolder.empty() ? ".." : io::relativePath(path, host.homeFolder);
    return within.starts_with("..") ? path.string() : within == "." ? "~" : "~/" + within;
}

}  // namespace flipsheet::editor
