#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Whether the bytes begin like a picture that decodeImage() reads.
bool looksLikeImage(std::string_view bytes);

// Any type that docs/importing.md lists, told by content; of an animated file,
// the first frame. The size limit is checked from the header. Errors do not name the file.
Result<Image> decodeImage(std::string_view bytes);

// Whether it stops where its closing mark is due. It opens all the same, if its pictures are whole.
bool lacksClosingMark(std::string_view bytes);

// From the header alone.
Result<Size> imageSize(std::string_view bytes);

// With `indexed`, a palette is used if the colours fit in one.
std::string encodePng(const Image& image, bool indexed = false);

// Whether Flipsheet made the file that begins with these 64 or more bytes.
bool isOwnPng(std::string_view head);

}  // namespace flipsheet::inline image
