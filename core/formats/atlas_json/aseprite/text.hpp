#pragma once

#include <string>
#include <string_view>

namespace flipsheet::formats {

// Aseprite escapes only quotes and backslashes in names and user data, and writes nan and inf for such
// properties. This makes JSON of that, with every later line where it was.
std::string repairedAsepriteJson(std::string_view text);

}  // namespace flipsheet::formats
