#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/ui/interface.hpp"

namespace flipsheet::platform {

// Keeps the editor's time, and builds frames only while they would differ. A window and a page both draw by
// it.
class Frames {
public:
    // An ImGui context must be current for as long as it lives.
    Frames(editor::Editor& editor, kit::Platform platform);

    kit::Ui& ui() { return interface_.ui(); }
    Ticks now() const;

    // Once in each turn of the loop, whether it draws or not.
    void passTime();
    // For input, or a change to the window.
    void noteActivity();
    bool isWanted();
    // Nothing while no job shows its progress.
    std::optional<Ticks> untilProgressIsDue() const;
    // Answers all waiting input, and leaves the draw lists with ImGui.
    void build(Size pixels, double displayScale);

    void quitOnceTypingIsKept() { interface_.quitOnceTypingIsKept(); }
    std::string title() const;
    // As widgetMapOf(). The interface must be recording its widgets.
    std::string widgetMap();

private:
    using Clock = std::chrono::steady_clock;

    editor::Editor& editor_;
    ui::Interface interface_;
    Ticks before_;  // the editor's time as this began
    Clock::time_point start_ = Clock::now();
    int owed_;
    int built_ = 0;
    Ticks builtAt_{};
};

}  // namespace flipsheet::platform
