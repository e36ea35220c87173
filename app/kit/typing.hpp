#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/kit/area.hpp"
#include "app/kit/text/caret.hpp"

namespace flipsheet::kit {

using WidgetId = unsigned;

// The same offset twice where there is only a caret.
struct TextSelection {
    Caret anchor{}, caret{};
};

// The one field that is being typed in. It keeps the callback that it started with, so that a
// half-typed value goes to the item that it was typed for.
struct Typing {
    struct Step {
        std::string text{};
        TextSelection selection{};
    };

    WidgetId id = 0;
    std::string text{};
    std::string original{};
    std::function<void(const std::string&)> commit{};
    bool isLive = false;         // its owner has the text already, and answers Enter and Escape
    std::string firstLetters{};  // which were typed to start it, and replace the text
    TextSelection selection{};
    std::vector<Step> undone{}, done{};
    bool isSelectingByDrag = false;
    double scroll = 0;  // in the screen's own pixels
    Area area{};
    Area caret{};  // where an input method should put its window
    int serial = 0;
    bool wasDrawn = true;
};

}  // namespace flipsheet::kit
