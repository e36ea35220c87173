#include "app/platform/frames.hpp"

#include <algorithm>

#include "app/platform/widget_map.hpp"

namespace flipsheet::platform {
namespace {

// What a click changed shows one frame later, and a list that has grown one after that.
constexpr int kFramesAfterActivity = 2;

}  // namespace

Frames::Frames(editor::Editor& editor, kit::Platform platform)
    : editor_(editor),
      interface_(editor, std::move(platform)),
      before_(editor.now()),
      owed_(kFramesAfterActivity) {}

Ticks Frames::now() const {
    return before_ + fromSeconds(std::chrono::duration<double>(Clock::now() - start_).count());
}

void Frames::passTime() {
    if (editor_.tick(now())) noteActivity();
}

void Frames::noteActivity() {
    owed_ = kFramesAfterActivity;
}

bool Frames::isWanted() {
    return owed_ > 0 || editor_.isAnimating() || ui().isUnsettled() || untilProgressIsDue() == Ticks{0};
}

std::optional<Ticks> Frames::untilProgressIsDue() const {
    // Without a graphics card, a bar at the screen's rate would take a core from the work.
    constexpr Ticks kInterval = std::chrono::milliseconds{250};
    if (editor_.jobs.shown().empty()) return std::nullopt;
    return std::max(builtAt_ + kInterval - now(), Ticks{0});
}

void Frames::build(Size pixels, double displayScale) {
    constexpr int kMostFramesUnshown = 64;
    editor_.workspace.displayScale = displayScale;
    owed_ = std::max(owed_ - 1, 0);
    ++built_;
    builtAt_ = now();
    // Building a frame is cheap beside drawing it, so waiting input is all answered first.
    for (int unshown = 0; unshown < kMostFramesUnshown; ++unshown) {
        const bool acted = interface_.frame(pixels, editor_.now());
        if (acted) noteActivity();
        if (!ui().queue.isWaiting() && !ui().lacksGlyphs() && (!acted || unshown > 0)) break;
        editor_.tick(now());
    }
}

std::string Frames::title() const {
    const editor::Tab* tab = editor_.tabs.current();
    if (tab == nullptr) return "Flipsheet";
    return (tab->session.hasUnsavedWork() ? "• " : "") + tab->file.title + " – Flipsheet";
}

std::string Frames::widgetMap() {
    return widgetMapOf(ui().widgets, built_);
}

}  // namespace flipsheet::platform
