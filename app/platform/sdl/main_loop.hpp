#pragma once

#include <optional>
#include <vector>

#include "app/platform/frames.hpp"
#include "app/platform/sdl/controllers.hpp"
#include "app/platform/sdl/input.hpp"
#include "app/platform/sdl/input_method.hpp"
#include "app/platform/sdl/window.hpp"

namespace flipsheet::platform {

// The window's life, a turn at a time. It never waits: the platform does that between turns.
class MainLoop {
public:
    MainLoop(editor::Editor& editor, editor::Executor& executor, NativeWindow& window);

    // Answers the waiting events, lets time pass and draws if need be. Gives how long the platform may sleep
    // unless an event comes, or nothing once the editor has quit.
    std::optional<Ticks> step();

private:
    bool wantsFrame();
    void answer(const SDL_Event& event);
    void rememberSize();
    void drawFrame();

    editor::Editor& editor_;
    editor::Executor& executor_;
    NativeWindow& window_;
    Frames frames_;
    SdlInput input_;
    std::optional<Controllers> controllers_;  // from when the stage is first shown
    InputMethod inputMethod_;
    std::vector<Path> dropped_;
    Path widgetMap_;
    Ticks lastFrame_;
};

}  // namespace flipsheet::platform
