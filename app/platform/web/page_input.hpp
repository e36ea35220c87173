#pragma once

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <optional>
#include <string>

#include "app/kit/input.hpp"
#include "app/kit/keyboard.hpp"

namespace flipsheet::platform {

// Turns the page's events, which events.d.ts describes, into the interface's.
class PageInput {
public:
    // Keeps the keyboard up to date. Gives nothing for an event that is no input.
    std::optional<kit::InputEvent> translate(const nlohmann::json& event, kit::Keyboard& keyboard);

private:
    std::optional<kit::InputEvent> translateKey(const nlohmann::json& event, const kit::Keyboard& keyboard);

    // By the browser's code. A key goes up by the name that it went down by, even if the layout has changed.
    std::map<std::string, kit::InputEvent> down_;
};

}  // namespace flipsheet::platform
