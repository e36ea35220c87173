#pragma once

#include <span>
#include <string_view>

#include "core/formats/format.hpp"

namespace flipsheet::formats {

// Dialogs, the command line and tests all read this one table.
std::span<const Format> allFormats();
const Format* findFormat(std::string_view id);

}  // namespace flipsheet::formats
