#pragma once

#include "app/kit/platform.hpp"

namespace flipsheet::platform {

// Textures in WebGL, and text from the browser's fonts. It has no clipboard.
kit::Platform canvasPlatform();

// Shows the draw lists that ImGui holds. ImGui's own back end cannot draw a list of over 65,536 vertices in
// WebGL.
void presentOnCanvas(Rgba background);

}  // namespace flipsheet::platform
