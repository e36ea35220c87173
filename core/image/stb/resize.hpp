#pragma once

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Fills `out`, where a point p of `source` lands on p * scale - shift. Reducing averages the area that each
// pixel covers, and enlarging is cubic. Gives false if memory runs out.
bool resizeInto(Image& out, const Image& source, double scale, Vec2 shift);

}  // namespace flipsheet::inline image
