#include "app/kit/input.hpp"

#include <utility>

namespace flipsheet::kit {

void InputQueue::nextFrame(InputState& state, bool isTyping) {
    state = {state.pointer,
             state.buttons,
             state.modifiers,
             std::move(state.heldKeys),
             std::move(state.composition),
             std::move(state.controller)};
    if (std::exchange(owesQuietFrame_, false)) return;
    while (!events_.empty() && !owesQuietFrame_) {
        const InputEvent::Kind next = events_.front().kind;
        const bool addsToFrame = next == InputEvent::Kind::Move || next == InputEvent::Kind::Wheel ||
                                 next == InputEvent::Kind::Text || next == InputEvent::Kind::Compose;
        if (!addsToFrame && (!state.typed.empty() || state.wheel != Vec2{})) return;
        const InputEvent event = std::move(events_.front());
        events_.pop_front();
        owesQuietFrame_ = apply(event, state, isTyping);
    }
}

bool InputQueue::apply(const InputEvent& event, InputState& state, bool isTyping) {
    using Kind = InputEvent::Kind;
    if (event.kind != Kind::Text && event.kind != Kind::Compose && event.kind != Kind::Controller)
        state.modifiers = event.modifiers;
    switch (event.kind) {
        case Kind::Move:
            state.pointer = event.at;
            state.pointerMoved = true;
            return false;
        case Kind::Wheel:
            state.wheel = state.wheel + event.at;
            state.wheelSource = event.wheelSource;
            return false;
        case Kind::Text:
            state.typed += event.text;
            state.composition = {};
            return false;
        case Kind::Compose:
            if (isTyping) state.composition = event.composition;
            return false;
        case Kind::Press:
            state.pressed = event.button;
            state.clicks = event.clicks;
            [[fallthrough]];
        case Kind::Release:
            state.pointer = event.at;
            state.buttons[static_cast<int>(event.button)] = event.kind == Kind::Press;
            return true;
        case Kind::KeyDown: return applyKeyDown(event, state, isTyping);
        case Kind::KeyUp:
            state.heldKeys.erase(event.alias);
            if (state.heldKeys.erase(event.text) == 0) return false;
            state.releasedKey = event.text;
            return true;
        case Kind::Controller:
            state.controllerPresses = event.controller.buttons & ~state.controller.buttons;
            state.controller = event.controller;
            return state.controllerPresses != 0;
        case Kind::FocusLost:
            state.heldKeys.clear();
            state.composition = {};
            return false;
    }
    return false;
}

bool InputQueue::applyKeyDown(const InputEvent& event, InputState& state, bool isTyping) {
    if (isModifierKey(event.text) || !state.composition.text.empty()) return false;
    if (isTyping && isCharacterKey(event.text) && !event.modifiers.ctrl) return false;
    if (!isTyping) {
        // A shortcut that opens a field must not type its own letter there.
        if (!events_.empty() && events_.front().kind == InputEvent::Kind::Text) {
            state.keyTyped = std::move(events_.front().text);
            events_.pop_front();
        }
        state.heldKeys.insert(event.text);
        if (!event.alias.empty()) state.heldKeys.insert(event.alias);
    }
    state.key = {event.text, event.modifiers};
    state.keyAlias = event.alias;
    state.keyRepeats = event.repeats;
    return true;
}

}  // namespace flipsheet::kit
