#pragma once

namespace flipsheet::kit {

// What a command asks of a view that can be zoomed.
enum class Zoom { None, In, Out, Fit };

}  // namespace flipsheet::kit
