#pragma once

#include <string>

#include "core/base/files.hpp"

namespace flipsheet {

// The bytes of a picture or a definition, with text decoded to UTF-8. A file too large for its kind is
// refused from its first bytes. Errors name the file.
Result<std::string> readInput(const Path& path);

// Up to that many of a regular file's first bytes; none if it cannot be read.
std::string readHead(const Path& path, std::size_t length);

Error notEnoughMemory();

}  // namespace flipsheet
