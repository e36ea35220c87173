#pragma once

#include <string>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::pack {

// Packing puts flips into the pixels. Warns where a game then cannot tell that what a point holds flips too.
void warnOfFlippedHolders(const Document& doc, std::vector<std::string>& warnings);

}  // namespace flipsheet::pack
