#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/result.hpp"

namespace flipsheet::inline image::png {

inline constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";
inline constexpr std::string_view kMakersMark{"Software\0Flipsheet", 18};

enum class ColorType : std::uint8_t { Grey = 0, Rgb = 2, Indexed = 3, GreyAlpha = 4, Rgba = 6 };

struct Header {
    Size size;
    int depth = 8;
    ColorType type = ColorType::Rgba;
    bool interlaced = false;
};

struct Chunk {
    std::string_view type;
    std::string_view body;
};

Result<Header> readHeader(std::string_view file);

// Every chunk before IEND. Fails if the file stops short of that, or pixel data has a wrong checksum.
Result<std::vector<Chunk>> readChunks(std::string_view file);

void appendBigEndian(std::string& out, std::uint32_t value, int width = 4);
void appendChunk(std::string& file, std::string_view type, std::string_view body);

// The signature and the header.
std::string beginFile(const Header& header);

}  // namespace flipsheet::inline image::png
