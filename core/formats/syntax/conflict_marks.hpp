#pragma once

#include <string_view>

#include "core/base/result.hpp"

// What git leaves in a text that it could not merge.
namespace flipsheet::formats {

// Whether the text begins with the mark that opens a conflict, or with one that was left behind.
bool startsWithConflictMark(std::string_view text);

// The error for such a mark, without its line.
Error conflictAt(std::string_view mark);

// Names the first line that begins with one.
Status checkForConflict(std::string_view text);

}  // namespace flipsheet::formats
