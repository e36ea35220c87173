#pragma once

#include <array>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "app/kit/keys.hpp"
#include "core/base/geometry.hpp"

namespace flipsheet::kit {

enum class Button { Left, Right, Middle };

// Two fingers on a trackpad, where the system tells them from a wheel, swipe or pinch.
enum class WheelSource { Wheel, Swipe, Pinch };

// How far a notch of the wheel scrolls a list, and how far a swipe goes for one.
inline constexpr double kWheelNotch = 52;

// The text that an input method has not handed over yet.
struct Composition {
    std::string text{};
    int caret = -1;    // in characters; -1 for the end
    int selected = 0;  // how many characters from the caret are being converted
};

// All game controllers as one.
struct ControllerState {
    // In the order of `buttons`' bits, as an Xbox controller has them.
    static constexpr std::array<std::string_view, 6> kButtonNames{"A", "B", "X", "Y", "LB", "RB"};

    std::string name{};  // empty while none is plugged in
    Point direction{};   // each axis is -1, 0 or 1
    unsigned buttons = 0;

    bool operator==(const ControllerState&) const = default;
};

struct InputEvent {
    enum class Kind { Move, Press, Release, Wheel, KeyDown, KeyUp, Text, Compose, FocusLost, Controller };

    Kind kind = Kind::Move;
    Vec2 at{};  // in the screen's own pixels; for Wheel, notches to the right and up
    Button button = Button::Left;
    int clicks = 1;
    std::string text{};  // a key's name, or what was typed
    bool repeats = false;
    Modifiers modifiers{};
    std::string alias{};  // as in Keystroke
    Composition composition{};
    ControllerState controller{};
    WheelSource wheelSource = WheelSource::Wheel;
};

// What one frame sees.
struct InputState {
    Vec2 pointer{-1e6, -1e6};
    std::array<bool, 3> buttons{};
    Modifiers modifiers{};
    std::set<std::string> heldKeys{};  // with their aliases
    Composition composition{};
    ControllerState controller{};

    // These last for the one frame.
    bool pointerMoved = false;
    std::optional<Button> pressed{};
    int clicks = 0;
    Vec2 wheel{};
    WheelSource wheelSource = WheelSource::Wheel;
    std::optional<Chord> key{};
    std::string keyAlias{};
    std::string keyTyped{};
    bool keyRepeats = false;
    std::string releasedKey{};
    std::string typed{};
    unsigned controllerPresses = 0;  // as ControllerState::buttons

    bool isDown(Button button) const { return buttons[static_cast<int>(button)]; }
};

// Hands out one click or key a frame, with a quiet frame after it. However fast input comes, each
// piece then meets the window as the piece before it has left it.
class InputQueue {
public:
    void add(InputEvent event) { events_.push_back(std::move(event)); }
    bool isWaiting() const { return !events_.empty() || owesQuietFrame_; }
    void holdForAFrame() { owesQuietFrame_ = true; }

    void nextFrame(InputState& state, bool isTyping);

private:
    // Gives whether the frame is full.
    bool apply(const InputEvent& event, InputState& state, bool isTyping);
    bool applyKeyDown(const InputEvent& event, InputState& state, bool isTyping);

    std::deque<InputEvent> events_;
    bool owesQuietFrame_ = false;
};

}  // namespace flipsheet::kit
