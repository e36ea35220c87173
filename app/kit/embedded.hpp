#pragma once

#include <string_view>

// Files that the build puts into the program.
namespace flipsheet::kit::embedded {

std::string_view regularFont();
std::string_view strongFont();
std::string_view iconFont();
std::string_view logoPng();

}  // namespace flipsheet::kit::embedded
