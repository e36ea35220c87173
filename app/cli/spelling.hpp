#pragma once

#include <string>
#include <vector>

namespace flipsheet::cli {

// "; did you mean export?", naming the known words that are nearest to a mistyped one. Empty if none is near.
std::string didYouMean(const std::string& typed, const std::vector<std::string>& known);

}  // namespace flipsheet::cli
