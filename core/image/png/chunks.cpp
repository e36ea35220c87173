#include "core/image/png/chunks.hpp"

#include "core/image/deflate.hpp"

namespace flipsheet::png {

void appendBigEndian(std::string& out, std::uint32_t value, int width) {
    for (int shift = 8 * (width - 1); shift >= 0; shift -= 8) out += static_cast<char>(value >> shift);
}

void appendChunk(std::string& file, std::string_view type, std::string_view body) {
    appendBigEndian(file, static_cast<std::uint32_t>(body.size()));
    const std::size_t start = file.size();
    file.append(type).append(body);
    appendBigEndian(file, checksum(std::string_view(file).substr(start)));
}

std::string beginFile(Size size, ColorType type) {
    std::string header;
    appendBigEndian(header, size.w);
    appendBigEndian(header, size.h);
    header += {8, static_cast<char>(type), 0, 0, 0};
    std::string file(kSignature);
    appendChunk(file, "IHDR", header);
    return file;
}

}  // namespace flipsheet::png
