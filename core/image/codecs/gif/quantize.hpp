#pragma once

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Recolours a picture whose pixels are opaque or all zero, so that it has at most `most` colours, the
// transparent one included. Gives false if it had no more than that. It does not dither, since
// dithering crawls in an animation.
bool reduceColors(Image& picture, int most);

}  // namespace flipsheet::inline image
