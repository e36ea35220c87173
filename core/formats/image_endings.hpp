#pragma once

#include <algorithm>
#include <string_view>

#include "core/base/path.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::formats {

inline constexpr std::string_view kImageEndings[] = {".png", ".webp", ".gif",  ".bmp", ".tga",
                                                     ".jpg", ".jpeg", ".apng", ".ase", ".aseprite",
                                                     ".tif", ".tiff", ".qoi",  ".pcx", ".xcf"};

// By the file's ending alone. Animated and .aseprite files count.
inline bool hasImageEnding(const Path& path) {
    return std::ranges::count(kImageEndings, lowerCase(path.extension().string())) > 0;
}

}  // namespace flipsheet::formats
