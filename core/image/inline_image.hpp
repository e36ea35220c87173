#pragma once

#include <string>
#include <string_view>

#include "core/base/result.hpp"

// An image that a definition holds as a data URI, where others name a file.
namespace flipsheet::inline image {

bool isInlineImage(std::string_view name);

// These two take the definition's whole text, in JSON or XML. The second gives the image file's bytes.
bool holdsInlineImage(std::string_view text);
Result<std::string> inlineImageOf(std::string_view text);

Result<std::string> fromBase64(std::string_view text);

}  // namespace flipsheet::inline image
