#pragma once

#include <string>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::project {

// The bytes of a picture or a definition, with text decoded to UTF-8. A file too large for its kind is
// refused from its first bytes. Errors name the file.
Result<std::string> readInput(const Path& path);

// A GIF without its closing mark. Unlike any other file, it cannot show that no more frames are to come.
bool mayBeHalfWritten(const Path& path);

}  // namespace flipsheet::project
