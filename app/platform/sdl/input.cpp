#include "app/platform/sdl/input.hpp"

#include <SDL.h>

namespace flipsheet::platform {
namespace {

std::string keyName(const SDL_Keysym& key) {
    switch (key.sym) {
        case SDLK_RETURN:
        case SDLK_KP_ENTER: return "Enter";
        case SDLK_KP_PLUS:
        case SDLK_PLUS: return "=";
        case SDLK_KP_MINUS: return "-";
        case SDLK_KP_0: return "0";
        case SDLK_LCTRL:
        case SDLK_RCTRL:
        case SDLK_LGUI:
        case SDLK_RGUI: return "Ctrl";
        case SDLK_LSHIFT:
        case SDLK_RSHIFT: return "Shift";
        case SDLK_LALT:
        case SDLK_RALT:
        case SDLK_MODE: return "Alt";
        default: break;
    }
    // On a layout without Latin letters, or with digits that need Shift, a key goes by its place.
    const bool isDigitKey = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    const bool goesByPlace =
        isDigitKey || (key.sym > 0x7f && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z);
    std::string name = goesByPlace ? SDL_GetScancodeName(key.scancode) : SDL_GetKeyName(key.sym);
    std::erase(name, ' ');
    return name;
}

}  // namespace

std::optional<kit::InputEvent> SdlInput::translate(const SDL_Event& event, double density) {
    using Kind = kit::InputEvent::Kind;
    switch (event.type) {
        case SDL_MOUSEMOTION:
            return {{.kind = Kind::Move,
                     .at = toVec2({event.motion.x, event.motion.y}) * density,
                     .modifiers = modifiers_}};
        case SDL_MOUSEWHEEL:
            return {{.kind = Kind::Wheel,
                     .at = {event.wheel.preciseX, event.wheel.preciseY},
                     .modifiers = modifiers_}};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: {
            const Uint8 button = event.button.button;
            if (button > SDL_BUTTON_RIGHT) return std::nullopt;
            return {{.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::Press : Kind::Release,
                     .at = toVec2({event.button.x, event.button.y}) * density,
                     .button = button == SDL_BUTTON_LEFT    ? kit::Button::Left
                               : button == SDL_BUTTON_RIGHT ? kit::Button::Right
                                                            : kit::Button::Middle,
                     .clicks = event.button.clicks,
                     .modifiers = modifiers_}};
        }
        case SDL_KEYDOWN:
        case SDL_KEYUP: {
            const int held = event.key.keysym.mod;
            modifiers_ = {(held & KMOD_CTRL) != 0, (held & KMOD_SHIFT) != 0, (held & KMOD_LALT) != 0};
            const std::string name = keyName(event.key.keysym);
            if (name.empty()) return std::nullopt;
            return {{.kind = event.type == SDL_KEYDOWN ? Kind::KeyDown : Kind::KeyUp,
                     .text = name,
                     .repeats = event.key.repeat != 0,
                     .modifiers = modifiers_}};
        }
        case SDL_TEXTINPUT: return {{.kind = Kind::Text, .text = event.text.text}};
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(nullptr, nullptr) == 0)
                return {{.kind = Kind::Move, .at = kit::InputState{}.pointer, .modifiers = modifiers_}};
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return std::nullopt;
            modifiers_ = {};
            return {{.kind = Kind::FocusLost}};
        default: return std::nullopt;
    }
}

}  // namespace flipsheet::platform
