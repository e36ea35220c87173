#pragma once

#include "core/image/layered/psd/channels.hpp"

namespace flipsheet::inline image::psd {

// What follows a length, which is twice as wide if so asked.
std::string_view takeSection(ByteReader& in, bool isWide = false);

// Blocks of further data, by their four-letter keys. Each is padded to a multiple of `padding`.
std::map<std::string_view, std::string_view> readBlocks(ByteReader in, const Header& header, int padding);

// From the "layer info" section. The nodes keep a copy of the header, and point into the file's bytes.
Result<std::vector<stack::Node>> readLayers(std::string_view section, const Header& header);

}  // namespace flipsheet::inline image::psd
