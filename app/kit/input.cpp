#include "app/kit/input.hpp"

#include <utility>

namespace flipsheet::kit {

void InputQueue::nextFrame(InputState& state, bool isTyping) {
    state = {state.pointer, state.buttons, state.modifiers, std::move(state.heldKeys)};
    if (std::exchange(owesQuietFrame_, false)) return;
    while (!events_.empty() && !owesQuietFrame_) {
        const InputEvent::Kind next = events_.front().kind;
        const bool addsToFrame = next == InputEvent::Kind::Move || next == InputEvent::Kind::Wheel ||
                                 next == InputEvent::Kind::Text;
        if (!addsToFrame && (!state.typed.empty() || state.wheel != Vec2{})) return;
        const InputEvent event = std::move(events_.front());
        events_.pop_front();
        owesQuietFrame_ = apply(event, state, isTyping);
    }
}

bool InputQueue::apply(const InputEvent& event, InputState& state, bool isTyping) {
    using Kind = InputEvent::Kind;
    if (event.kind != Kind::Text) state.modifiers = event.modifiers;
    switch (event.kind) {
        case Kind::Move:
            state.pointer = event.at;
            state.pointerMoved = true;
            return false;
        case Kind::Wheel: state.wheel = state.wheel + event.at; return false;
        case Kind::Text: state.typed += event.text; return false;
        case Kind::Press:
            state.pressed = event.button;
            state.clicks = event.clicks;
            [[fallthrough]];
        case Kind::Release:
            state.pointer = event.at;
            state.buttons[static_cast<int>(event.button)] = event.kind == Kind::Press;
            return true;
        case Kind::KeyDown: {
            if (isModifierKey(event.text)) return false;
            const bool makesText = event.text.size() == 1 || event.text == "Space";
            if (isTyping && makesText && !event.modifiers.ctrl) return false;
            // A shortcut that opens a field must not type its own letter there.
            if (!isTyping && !events_.empty() && events_.front().kind == Kind::Text) events_.pop_front();
            if (!isTyping) state.heldKeys.insert(event.text);
            state.key = {event.text, event.modifiers};
            state.keyRepeats = event.repeats;
            return true;
        }
        case Kind::KeyUp:
            if (state.heldKeys.erase(event.text) == 0) return false;
            state.releasedKey = event.text;
            return true;
        case Kind::FocusLost: state.heldKeys.clear(); return false;
    }
    return false;
}

}  // namespace flipsheet::kit
