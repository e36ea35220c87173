#pragma once

#include "app/editor/host.hpp"
#include "app/ui/kit/platform.hpp"

// What each operating system does in its own way.
namespace flipsheet::desktop {

// Without `wake`.
Host hostOfThisMachine();

// Whether a window could open at all.
bool hasDisplay();

// The scale that the desktop asks of programs whose windows it does not scale itself.
double desktopScale();

std::optional<ui::FontFile> findSystemFont(char32_t character);

// As Host::askDesktop.
std::optional<std::vector<Path>> askWithDesktopDialog(const FileQuestion& question, Progress& progress);

}  // namespace flipsheet::desktop
