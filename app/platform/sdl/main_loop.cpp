#include "app/platform/sdl/main_loop.hpp"

#include <SDL.h>

#include "app/editor/files/opening.hpp"
#include "core/io/atomic_write.hpp"

namespace flipsheet::platform {
namespace {

// For displays that do not hold a swap back.
constexpr Ticks kShortestFrame{kTicksPerSecond / 62};

}  // namespace

MainLoop::MainLoop(editor::Editor& editor, editor::Executor& executor, NativeWindow& window)
    : editor_(editor),
      executor_(executor),
      window_(window),
      frames_(editor, window.platform()),
      input_(frames_.ui().keyboard),
      lastFrame_(-kShortestFrame) {
    if (const char* file = SDL_getenv("FLIPSHEET_WIDGET_MAP")) widgetMap_ = file;
    frames_.ui().recordsWidgets = !widgetMap_.empty();
}

std::optional<Ticks> MainLoop::step() {
    if (!controllers_ && editor_.workspace.panes.showsStage) controllers_.emplace();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) answer(event);
    frames_.passTime();
    if (wantsFrame() && frames_.now() - lastFrame_ >= kShortestFrame) drawFrame();
    if (editor_.quitting == editor::Quitting::Now) return std::nullopt;
    if (executor_.runSlice()) return Ticks{0};
    if (wantsFrame()) return std::max(lastFrame_ + kShortestFrame - frames_.now(), Ticks{0});
    const std::optional<Ticks> progress = window_.isHidden() ? std::nullopt : frames_.untilProgressIsDue();
    return progress.value_or(editor::DiskWatch::kInterval);
}

bool MainLoop::wantsFrame() {
    return !window_.isHidden() && frames_.isWanted();
}

void MainLoop::answer(const SDL_Event& event) {
    if (event.type == SDL_USEREVENT || event.type == SDL_SYSWMEVENT) return;
    const bool isControllers = controllers_ && Controllers::isTheirs(event);
    const auto input =
        isControllers ? controllers_->translate(event) : input_.translate(event, window_.density());
    // A stick at rest still trembles.
    if (isControllers && !input) return;
    frames_.noteActivity();
    if (input) frames_.ui().queue.add(*input);
    if (event.type == SDL_QUIT && !input_.holdsMacCloseKey()) frames_.quitOnceTypingIsKept();
    if (event.type == SDL_DROPFILE) {
        dropped_.emplace_back(event.drop.file);
        SDL_free(event.drop.file);
    }
    if (event.type == SDL_DROPCOMPLETE && !dropped_.empty()) {
        // A drop has no position, and a sound goes to the frame under the pointer.
        frames_.ui().queue.add({.kind = kit::InputEvent::Kind::Move, .at = window_.pointer()});
        editor::dropPaths(editor_, std::exchange(dropped_, {}));
    }
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) rememberSize();
}

void MainLoop::rememberSize() {
    editor::Preferences& preferences = editor_.preferences;
    preferences.maximised = window_.isMaximised();
    const double scale = window_.displayScale();
    if (!preferences.maximised)
        preferences.window = {static_cast<int>(window_.pixels().w / scale),
                              static_cast<int>(window_.pixels().h / scale)};
}

void MainLoop::drawFrame() {
    const kit::Ui& ui = frames_.ui();
    lastFrame_ = frames_.now();
    frames_.build(window_.pixels(), window_.displayScale());
    inputMethod_.follow(ui, window_.density());
    window_.present(ui.theme.window);
    window_.setCursor(ui.cursor);
    window_.setTitle(frames_.title());
    if (!widgetMap_.empty()) io::writeScratch({widgetMap_, frames_.widgetMap()});
}

}  // namespace flipsheet::platform
