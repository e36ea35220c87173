#pragma once
#include "app/kit/area.hpp"

namespace flipsheet::kit {

// What a command asks of a view that can be zoomed.
enum class Zoom { None, In, Out, Fit };

struct Camera {
    Vec2 centre{};
    double zoom = 1;   // screen pixels to one of the art
    bool fits = true;  // until the user zooms or pans
    double wheel = 0;  // part of a notch, from a touchpad
    Vec2 centreAtPress{};
    Area fittedArea{};
};

}  // namespace flipsheet::kit
