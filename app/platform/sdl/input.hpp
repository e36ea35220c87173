#pragma once

#include <optional>

#include "app/kit/input.hpp"

union SDL_Event;

namespace flipsheet::platform {

// Turns SDL's events into the interface's.
class SdlInput {
public:
    // `density` is pixels to one unit of the pointer's position.
    std::optional<kit::InputEvent> translate(const SDL_Event& event, double density);

private:
    // As of the latest key event. SDL's own state may be ahead of the event in hand.
    kit::Modifiers modifiers_;
};

}  // namespace flipsheet::platform
