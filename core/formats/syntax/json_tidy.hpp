#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"

namespace flipsheet::formats {

struct TidyJson {
    std::string text{};                  // without comments, trailing commas and most white space
    std::vector<std::uint32_t> lines{};  // where each value starts in the original
    std::uint32_t lastLine = 1;
};

// One quick pass that turns JSON as people save it into strict JSON, and refuses what is past a limit.
// With `upTo` it stops after that many tidy bytes, and so finds the line of a place in the tidy text.
Result<TidyJson> tidyJson(std::string_view text, std::size_t upTo = std::string::npos);

}  // namespace flipsheet::formats
