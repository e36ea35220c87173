#include "app/platform/system.hpp"

#include <crt_externs.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>

#include "core/io/data_folder.hpp"
#include "core/io/paths.hpp"

// Without Cocoa, so files are chosen in the editor's own browser.
namespace flipsheet::platform {
namespace {

Status showInFinder(const Path& file, Progress& /*progress*/) {
    std::array<std::string, 3> call{"/usr/bin/open", "-R", io::absolutePath(file).string()};
    const std::array<char*, 4> words{call[0].data(), call[1].data(), call[2].data(), nullptr};
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, words[0], nullptr, nullptr, words.data(), *_NSGetEnviron()) != 0 ||
        waitpid(child, &status, 0) != child || status != 0)
        return Error{"The Finder cannot show " + call[2] + "."};
    return {};
}

}  // namespace

editor::Host hostOfThisMachine() {
    const char* variable = std::getenv("HOME");
    const Path home = variable != nullptr ? variable : "";
    const Path own = home.empty() ? home : home / "Library/Application Support/Flipsheet";
    const Path data = io::findDataFolder();
    return {.configFolder = own,
            .stateFolder = own,
            .samplesFolder = data.empty() ? data : data / "samples",
            .homeFolder = io::absolutePath(home.empty() ? "." : home),
            .showInFolder = showInFinder,
            .fileManager = "Finder"};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

bool hasDisplay() {
    return true;
}

// A Retina display shows as the window's density.
double desktopScale() {
    return 1;
}

// This one font of the system has nearly every script.
std::optional<FontFile> findSystemFont(char32_t /*character*/, FontKind /*kind*/) {
    return FontFile{"/System/Library/Fonts/Supplemental/Arial Unicode.ttf"};
}

WindowExtras windowExtras() {
    return {};
}

}  // namespace flipsheet::platform
