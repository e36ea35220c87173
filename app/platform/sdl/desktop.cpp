#include "app/platform/sdl/desktop.hpp"

#include <SDL.h>

#include <iostream>

#include "app/editor/files/opening.hpp"
#include "app/editor/files/recovery.hpp"
#include "app/editor/jobs/sliced_executor.hpp"
#include "app/editor/jobs/thread_executor.hpp"
#include "app/platform/sdl/main_loop.hpp"
#include "app/platform/system.hpp"

namespace flipsheet::platform {
namespace {

void wakeEventLoop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

// FLIPSHEET_JOBS=slices runs jobs as they run where there are no threads.
std::unique_ptr<editor::Executor> chosenExecutor() {
    const char* choice = SDL_getenv("FLIPSHEET_JOBS");
    if (choice != nullptr && std::string_view(choice) == "slices")
        return std::make_unique<editor::SlicedExecutor>(makeFiber);
    return std::make_unique<editor::ThreadExecutor>(wakeEventLoop);
}

Status showWindow(editor::Editor& editor, editor::Executor& executor) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return Error{std::string("The window cannot open: ") + SDL_GetError()};
    const auto window = NativeWindow::open(editor.preferences.window, editor.preferences.maximised);
    if (!window) return window.error();
    MainLoop loop(editor, executor, **window);
    while (const std::optional<Ticks> sleep = loop.step())
        if (*sleep > Ticks{0}) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(toMillis(*sleep))));
    editor.shutDown();
    return {};
}

Status runWithSdl(const std::vector<Path>& paths) {
    const std::unique_ptr<editor::Executor> executor = chosenExecutor();
    editor::Editor editor(hostOfThisMachine(), *executor);
    // These are jobs, so they run while the window opens.
    editor::openPaths(editor, paths);
    editor::offerRecovery(editor.host, editor.jobs);
    return showWindow(editor, *executor);
}

}  // namespace

int runEditor(const std::vector<Path>& paths) {
    Status status = Error{
        "There is no display, so the editor cannot open. The subcommands need none: see flipsheet --help."};
    if (hasDisplay()) {
        SDL_Init(SDL_INIT_EVENTS);
        status = runWithSdl(paths);
        SDL_Quit();
    }
    if (!status) std::cerr << "flipsheet: " << status.error().message << '\n';
    return status ? 0 : 1;
}

}  // namespace flipsheet::platform
