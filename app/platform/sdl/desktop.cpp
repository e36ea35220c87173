#include "app/platform/sdl/desktop.hpp"

#include <SDL.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iostream>

#include "app/editor/files/opening.hpp"
#include "app/editor/files/recovery.hpp"
#include "app/editor/jobs/sliced_executor.hpp"
#include "app/editor/jobs/thread_executor.hpp"
#include "app/platform/audio/audio_device.hpp"
#include "app/platform/sdl/main_loop.hpp"
#include "app/platform/sdl/manual.hpp"
#include "app/platform/system.hpp"

namespace flipsheet::platform {
namespace {

constexpr std::string_view kWithoutDisplay = "The subcommands need no display: see flipsheet --help.";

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

// Where no display answers, SDL takes a driver that shows nothing, or one that takes over the console.
Status checkDisplay() {
    const auto variable = [](const char* name) {
        return std::string(SDL_getenv(name) != nullptr ? SDL_getenv(name) : "");
    };
    constexpr std::array<std::string_view, 4> kWithoutDesktop{"offscreen", "dummy", "evdev", "KMSDRM"};
    if (!variable("SDL_VIDEODRIVER").empty() ||
        std::ranges::count(kWithoutDesktop, SDL_GetCurrentVideoDriver()) == 0)
        return {};
    std::string asked;
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY"})
        if (!variable(name).empty()) asked += fmt::format(" {} is \"{}\".", name, variable(name));
    return Error{fmt::format("The display cannot be reached, so the editor cannot open.{} {}", asked,
                             kWithoutDisplay)};
}

// A half-typed value is kept first, as by the close button.
void endSession(editor::Editor& editor, MainLoop& loop) {
    SDL_Event event{};
    event.type = SDL_QUIT;
    SDL_PushEvent(&event);
    loop.step();
    editor.shutDownUnasked();
}

Status showWindow(editor::Editor& editor, editor::Executor& executor) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return Error{std::string("The window cannot open: ") + SDL_GetError()};
    if (const Status reached = checkDisplay(); !reached) return reached;
    const auto window = NativeWindow::open(editor.preferences.window, editor.preferences.maximised);
    if (!window) return window.error();
    MainLoop loop(editor, executor, **window);
    const std::shared_ptr<void> hooked =
        (*window)->hook({.turn = [&] { loop.step(); }, .sessionEnds = [&] { endSession(editor, loop); }});
    while (const std::optional<Ticks> sleep = loop.step())
        if (*sleep > Ticks{0}) SDL_WaitEventTimeout(nullptr, static_cast<int>(std::ceil(toMillis(*sleep))));
    editor.shutDown();
    return {};
}

Status runWithSdl(const std::vector<Path>& paths) {
    const std::unique_ptr<editor::Executor> executor = chosenExecutor();
    editor::Host host = hostOfThisMachine();
    host.audio = defaultAudioOutput();
    host.showManual = showManualInBrowser;
    editor::Editor editor(std::move(host), *executor);
    // These are jobs, so they run while the window opens.
    editor::openPaths(editor, paths);
    editor::offerRecovery(editor.host, editor.jobs);
    return showWindow(editor, *executor);
}

}  // namespace

int runEditor(const std::vector<Path>& paths) {
    Status status = Error{fmt::format("There is no display, so the editor cannot open. {}", kWithoutDisplay)};
    if (hasDisplay()) {
        SDL_Init(SDL_INIT_EVENTS);
        status = runWithSdl(paths);
        SDL_Quit();
    }
    if (status) return 0;
    std::cerr << "flipsheet: " << status.error().message << '\n';
    if (const auto show = windowExtras().showUnseenError) show(status.error().message);
    return 1;
}

}  // namespace flipsheet::platform
