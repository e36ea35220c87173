#pragma once

#include <memory>

#include "app/editor/state/editor.hpp"
#include "app/kit/ui.hpp"
#include "app/ui/vocabulary.hpp"

namespace flipsheet::ui {

// The whole window's content. The desktop and the tests both feed it input and ask it for frames.
class Interface {
public:
    // An ImGui context must be current for as long as it lives.
    Interface(Editor& editor, Platform platform);
    ~Interface();

    // Builds one frame's draw lists, then lets the editor do what was asked of it. Gives whether it did
    // anything.
    bool frame(Size pixels, Ticks now);

    // For the window's close button. It asks about unsaved work, a half-typed value included.
    void quitOnceTypingIsKept();

    Ui& ui();

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace flipsheet::ui
