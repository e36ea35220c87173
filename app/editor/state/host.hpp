#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/io/paths.hpp"
#include "core/sound/audio.hpp"

namespace flipsheet::editor {

class Page;

struct FileQuestion {
    enum class Kind { OpenFiles, OpenFile, OpenFolder, Save };

    Kind kind = Kind::OpenFiles;
    std::string title{};
    Path start{};                           // a folder, or for Save the suggested file
    std::vector<std::string> extensions{};  // with their dots; none for any file
};

// None of these waits. Without a device they do nothing.
struct AudioOutput {
    // Starts to open the device, unless it is open.
    std::function<void()> open = [] {};
    // Beside those that are playing.
    std::function<void(const sound::AudioRef&)> play = [](const sound::AudioRef&) {};
    std::function<void()> stop = [] {};
    // Why the device did not open, if it has failed to.
    std::function<std::string()> fault = [] { return std::string(); };
};

// What the editor needs of the machine. Tests give their own.
struct Host {
    Path configFolder{};  // each may be empty, and then nothing is kept
    Path stateFolder{};
    Path samplesFolder{};
    Path homeFolder{};
    // Shows the desktop's own dialog and waits. Gives no paths on Cancel, and nothing if it has none.
    std::function<std::optional<std::vector<Path>>(const FileQuestion&, Progress&)> askDesktop{};
    // Opens the file's folder, with the file selected if that can be done. It may wait.
    std::function<Status(const Path&, Progress&)> showInFolder{};
    // Opens a page of the manual in the user's browser, such as "editor.html".
    std::function<Status(const std::string&)> showManual{};
    std::string fileManager = "Folder";  // as in "Show in Explorer"
    std::string homeName = "~";
    std::function<std::vector<Path>()> listDrives{};  // where there is more than one root
    AudioOutput audio{};
    std::shared_ptr<Page> page{};  // in a browser
};

// For the user's eyes: "~/art" within the home folder.
std::string shortPath(const Host& host, const Path& path);

}  // namespace flipsheet::editor
