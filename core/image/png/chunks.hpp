#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/base/geometry.hpp"

namespace flipsheet::png {

inline constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";

enum class ColorType : std::uint8_t { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };

void appendBigEndian(std::string& out, std::uint32_t value, int width = 4);
void appendChunk(std::string& file, std::string_view type, std::string_view body);

// The signature and the header of a file with 8 bits a sample.
std::string beginFile(Size size, ColorType type);

}  // namespace flipsheet::png
