#pragma once

#include <cstdint>
#include <string_view>

#include "core/image/animation.hpp"

// What each file type provides. codecs.cpp chooses among them, and turns a lack of memory into an error.
namespace flipsheet::decoders {

bool isPng(std::string_view bytes);
Result<Size> pngSize(std::string_view bytes);
Result<Image> decodePng(std::string_view bytes);

// Refuses a size that is empty or past the limit.
Result<Size> allowedSize(std::int64_t width, std::int64_t height);

Error cutShort(std::string_view type);
Error damaged(std::string_view type, std::string_view cause);

}  // namespace flipsheet::decoders
