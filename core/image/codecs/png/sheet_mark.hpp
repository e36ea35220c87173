#pragma once

#include <string>
#include <string_view>

// No definition lies beside a plain sheet to tell that it is an export, so it says so itself.
namespace flipsheet::inline image {

// Takes a file from encodePng().
std::string markedAsPlainSheet(std::string file);
bool isMarkedAsPlainSheet(std::string_view head);

}  // namespace flipsheet::inline image
