#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace flipsheet::inline image {

// No zlib stream unpacks to more than this many times its own length.
inline constexpr std::uint64_t kMaxDeflateRatio = 1032;

// A zlib stream. Levels run from 1 to 12.
std::string compress(std::span<const std::uint8_t> bytes, int level);

// Gives false unless the zlib stream is sound and fills `out` exactly.
bool decompress(std::string_view stream, std::span<std::uint8_t> out);

std::uint32_t checksum(std::string_view bytes);  // CRC-32

}  // namespace flipsheet::inline image
