#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flipsheet::inline image {

// What decodeLayers() would leave out of these layers, such as their effects. Decodes no pixels.
std::vector<std::string> layerWarnings(std::string_view bytes, std::span<const std::string> shown);

}  // namespace flipsheet::inline image
