#include "app/platform/sdl/desktop.hpp"

#include <SDL.h>

#include <iostream>

#include "app/editor/files/opening.hpp"
#include "app/editor/files/recovery.hpp"
#include "app/platform/sdl/input.hpp"
#include "app/platform/sdl/widget_map.hpp"
#include "app/platform/sdl/window.hpp"
#include "app/platform/system.hpp"
#include "app/ui/interface.hpp"

namespace flipsheet::platform {
namespace {

using Clock = std::chrono::steady_clock;

// For displays that do not hold a swap back.
constexpr Ticks kShortestFrame{kTicksPerSecond / 62};
// What a click changed shows one frame later, and a list that has grown one after that.
constexpr int kFramesAfterActivity = 2;

void wakeEventLoop() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

class EventLoop {
public:
    EventLoop(editor::Editor& editor, NativeWindow& window)
        : editor_(editor), window_(window), interface_(editor, window.platform()) {
        if (const char* file = SDL_getenv("FLIPSHEET_WIDGET_MAP")) widgetMap_ = file;
        interface_.ui().recordsWidgets = !widgetMap_.empty();
    }

    void run() {
        while (!editor_.quits) {
            awaitEvents();
            if (editor_.tick(now())) framesOwed_ = kFramesAfterActivity;
            if (wantsFrame() && now() - lastFrame_ >= kShortestFrame) drawFrame();
        }
    }

private:
    Ticks now() const { return fromSeconds(std::chrono::duration<double>(Clock::now() - start_).count()); }

    bool wantsFrame() {
        return !window_.isHidden() &&
               (framesOwed_ > 0 || editor_.isAnimating() || interface_.ui().isUnsettled());
    }

    void awaitEvents() {
        const Ticks wait = wantsFrame() ? lastFrame_ + kShortestFrame - now() : editor::DiskWatch::kInterval;
        SDL_Event event;
        for (int has = SDL_WaitEventTimeout(&event, std::max(static_cast<int>(std::ceil(toMillis(wait))), 0));
             has != 0; has = SDL_PollEvent(&event))
            answer(event);
    }

    void answer(const SDL_Event& event) {
        if (event.type == SDL_USEREVENT) return;
        framesOwed_ = kFramesAfterActivity;
        if (const auto input = input_.translate(event, window_.density())) interface_.ui().queue.add(*input);
        if (event.type == SDL_QUIT) interface_.quitOnceTypingIsKept();
        if (event.type == SDL_DROPFILE) {
            dropped_.emplace_back(event.drop.file);
            SDL_free(event.drop.file);
        }
        if (event.type == SDL_DROPCOMPLETE && !dropped_.empty())
            editor::dropPaths(editor_, std::exchange(dropped_, {}));
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
            rememberSize();
    }

    void rememberSize() {
        editor::Preferences& preferences = editor_.preferences;
        preferences.maximised = window_.isMaximised();
        const double scale = window_.displayScale();
        if (!preferences.maximised)
            preferences.window = {static_cast<int>(window_.pixels().w / scale),
                                  static_cast<int>(window_.pixels().h / scale)};
    }

    void drawFrame() {
        constexpr int kMostFramesUnshown = 64;
        kit::Ui& ui = interface_.ui();
        lastFrame_ = now();
        editor_.workspace.displayScale = window_.displayScale();
        framesOwed_ = std::max(framesOwed_ - 1, 0);
        // Building a frame is cheap beside drawing it, so waiting input is all answered first.
        for (int unshown = 0; unshown < kMostFramesUnshown; ++unshown) {
            const bool acted = interface_.frame(window_.pixels(), editor_.now());
            if (acted) framesOwed_ = kFramesAfterActivity;
            if (!ui.queue.isWaiting() && !ui.lacksGlyphs() && (!acted || unshown > 0)) break;
            editor_.tick(now());
        }
        window_.present(ui.theme.window);
        window_.setCursor(ui.cursor);
        const editor::Project* project = editor_.current();
        window_.setTitle(project == nullptr
                             ? "Flipsheet"
                             : (project->hasUnsavedWork() ? "• " : "") + project->title + " – Flipsheet");
        if (!widgetMap_.empty()) writeWidgetMap(widgetMap_, ui.widgets, ++framesDrawn_);
    }

    editor::Editor& editor_;
    NativeWindow& window_;
    ui::Interface interface_;
    SdlInput input_;
    std::vector<Path> dropped_;
    Path widgetMap_;
    Clock::time_point start_ = Clock::now();
    Ticks lastFrame_ = -kShortestFrame;
    int framesOwed_ = kFramesAfterActivity;
    int framesDrawn_ = 0;
};

Status showWindow(editor::Editor& editor) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "4");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return Error{std::string("The window cannot open: ") + SDL_GetError()};
    const auto window = NativeWindow::open(editor.preferences.window, editor.preferences.maximised);
    if (!window) return window.error();
    EventLoop(editor, **window).run();
    editor.shutDown();
    return {};
}

Status runWithSdl(const std::vector<Path>& paths) {
    editor::Host host = hostOfThisMachine();
    host.wake = wakeEventLoop;
    editor::Editor editor(std::move(host));
    // These are jobs, so they run while the window opens.
    editor::openPaths(editor, paths);
    editor::offerRecovery(editor);
    return showWindow(editor);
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
