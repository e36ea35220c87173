#pragma once

#include "app/kit/ui.hpp"

namespace flipsheet::platform {

// Lets a script find widgets in the real window. It has a line for each widget: its path, x, y, width, height
// and text, with tabs between them. The first line, with the path "Frame", has the count of frames drawn as
// its text.
std::string widgetMapOf(const std::vector<kit::Widget>& widgets, int framesDrawn);

}  // namespace flipsheet::platform
