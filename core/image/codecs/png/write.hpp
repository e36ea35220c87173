#pragma once

#include <optional>
#include <string>

#include "core/image/image.hpp"
#include "core/image/palette.hpp"

// The parts of a PNG file that an APNG file shares.
namespace flipsheet::inline image::png {

// The body of an IDAT chunk of RGBA pixels.
std::string compressPixels(const Image& image, const Rect& part);

// The body of an IDAT chunk of indices, unless the palette overflows.
std::optional<std::string> compressIndices(const Image& image, const Rect& part, Palette& palette);

void appendPalette(std::string& file, const Palette& palette);

}  // namespace flipsheet::inline image::png
