#pragma once

#include "app/editor/jobs/fiber.hpp"
#include "app/editor/state/host.hpp"
#include "app/platform/text/font_file.hpp"
#include "core/base/geometry.hpp"

struct SDL_Window;

// What each operating system does in its own way.
namespace flipsheet::platform {

// Call it on the drawing thread.
editor::Host hostOfThisMachine();

// As editor::MakeFiber.
std::unique_ptr<editor::Fiber> makeFiber(std::function<void()> function);

bool errorsGoToTerminal();

// Whether a window could open at all.
bool hasDisplay();

// The scale that the desktop asks of programs whose windows it does not scale itself.
double desktopScale();

// A font of that kind that has the character.
std::optional<FontFile> findSystemFont(char32_t character, FontKind kind);

// Called while the system keeps the drawing thread from its own loop.
struct WindowHooks {
    // One turn of the loop, as while the window's edge is dragged.
    std::function<void()> turn{};
    // The user logs off. The program ends once this returns.
    std::function<void()> sessionEnds{};
};

// What a system adds to SDL's window. Any of them may be null.
struct WindowExtras {
    // The hooks are called until the result is let go of. `smallest` is at a scale of 1.
    std::shared_ptr<void> (*hook)(SDL_Window*, Size smallest, WindowHooks) = nullptr;
    // In place of desktopScale(), where each monitor has a scale of its own.
    double (*scaleOf)(SDL_Window*) = nullptr;
    void (*setDarkFrame)(SDL_Window*, bool dark) = nullptr;
    // Shows an error if nothing takes what the program prints.
    void (*showUnseenError)(const std::string&) = nullptr;
};

WindowExtras windowExtras();

}  // namespace flipsheet::platform
