#pragma once

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Whether it looks painted, drawn with smoothing or rendered, and not like pixel art. Quick at any size.
bool looksPainted(const Image& image);

}  // namespace flipsheet::inline image
