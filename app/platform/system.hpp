#pragma once

#include "app/editor/jobs/fiber.hpp"
#include "app/editor/state/host.hpp"
#include "app/kit/platform.hpp"

// What each operating system does in its own way.
namespace flipsheet::platform {

editor::Host hostOfThisMachine();

// As editor::MakeFiber.
std::unique_ptr<editor::Fiber> makeFiber(std::function<void()> function);

bool errorsGoToTerminal();

// Whether a window could open at all.
bool hasDisplay();

// The scale that the desktop asks of programs whose windows it does not scale itself.
double desktopScale();

std::optional<kit::FontFile> findSystemFont(char32_t character);

// As Host::askDesktop.
std::optional<std::vector<Path>> askWithDesktopDialog(const editor::FileQuestion& question,
                                                      Progress& progress);

}  // namespace flipsheet::platform
