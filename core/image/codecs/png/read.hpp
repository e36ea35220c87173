#pragma once

#include <string_view>

#include "core/image/animation.hpp"
#include "core/image/codecs/png/chunks.hpp"

namespace flipsheet::inline image::png {

// Of an APNG file, the image that other viewers show.
Result<Image> decodeStill(std::string_view file);

// Any kind of PNG, a row at a time. decodeStill() leaves the rarer kinds to it.
Result<Image> decodeWithLibpng(std::string_view file, Size size);

bool isAnimated(std::string_view file);
Result<Animation> decodeFrames(std::string_view file);

}  // namespace flipsheet::inline image::png
