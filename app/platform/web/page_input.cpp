#include "app/platform/web/page_input.hpp"

#include <nlohmann/json.hpp>

#include "app/kit/key_events.hpp"

namespace flipsheet::platform {
namespace {

using nlohmann::json;

kit::HeldKeys heldKeysOf(const json& event) {
    const json& held = event.at("held");
    return {.leftCtrl = held.at("ctrl"),
            .shift = held.at("shift"),
            .leftAlt = held.at("alt"),
            .rightAlt = held.at("altGraph"),
            .command = held.at("meta"),
            .numLock = held.at("numLock")};
}

kit::Keyboard keyboardOf(const json& event) {
    kit::KeyLayout layout;
    for (const auto& [place, typed] : event.at("layout").items())
        layout[place.front()] = typed.get<std::uint32_t>();
    return kit::Keyboard(layout, event.at("isMac"), true);
}

}  // namespace

std::optional<kit::InputEvent> PageInput::translateKey(const json& event, const kit::Keyboard& keyboard) {
    const kit::HeldKeys held = heldKeysOf(event);
    const std::string code = event.at("code");
    if (event.at("type") == "keyup") {
        auto pressed = down_.extract(code);
        kit::InputEvent up = pressed ? std::move(pressed.mapped()) : kit::InputEvent{};
        up.kind = kit::InputEvent::Kind::KeyUp;
        up.modifiers = kit::modifiersOf(keyboard, held);
        return up;
    }
    const std::string place = event.at("place");
    const std::string name =
        place.empty() ? event.at("name").get<std::string>() : keyboard.keyAt(place.front());
    std::optional<kit::InputEvent> down = kit::keyDownEvent(keyboard, name, held);
    if (!down) return std::nullopt;
    down->repeats = event.at("repeats");
    down_.emplace(code, *down);
    return down;
}

std::optional<kit::InputEvent> PageInput::translate(const json& event, kit::Keyboard& keyboard) {
    using Kind = kit::InputEvent::Kind;
    const std::string type = event.at("type");
    const auto pointing = [&](Kind kind) {
        return kit::InputEvent{.kind = kind,
                               .at = {event.at("x"), event.at("y")},
                               .button = event.value("button", kit::Button::Left),
                               .clicks = event.value("clicks", 1),
                               .modifiers = kit::modifiersOf(keyboard, heldKeysOf(event)),
                               .wheelSource = event.value("source", kit::WheelSource::Wheel)};
    };
    if (type == "keyboard") keyboard = keyboardOf(event);
    if (type == "keydown" || type == "keyup") return translateKey(event, keyboard);
    if (type == "move") return pointing(Kind::Move);
    if (type == "press") return pointing(Kind::Press);
    if (type == "release") return pointing(Kind::Release);
    if (type == "wheel") return pointing(Kind::Wheel);
    if (type == "text") return {{.kind = Kind::Text, .text = event.at("text")}};
    if (type == "compose") return {{.kind = Kind::Compose, .composition = {event.at("text")}}};
    if (type == "blur") return {{.kind = Kind::FocusLost}};
    if (type == "controller")
        return {{.kind = Kind::Controller,
                 .controller = {event.at("name"), {event.at("x"), event.at("y")}, event.at("buttons")}}};
    return std::nullopt;
}

}  // namespace flipsheet::platform
