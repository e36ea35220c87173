#pragma once

#include <algorithm>
#include <string_view>

#include "core/base/path.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::formats {

inline constexpr std::string_view kImageEndings[] = {
    ".png", ".webp", ".gif", ".bmp", ".tga", ".jpg", ".jpeg", ".apng", ".ase", ".aseprite",
    ".tif", ".tiff", ".qoi", ".pcx", ".xcf", ".psd", ".psb",  ".kra",  ".ora"};

// Of a painting program's own files, which no game loads.
inline bool hasDrawingEnding(const Path& path) {
    const std::string ending = lowerCase(path.extension().string());
    return ending == ".psd" || ending == ".psb" || ending == ".kra" || ending == ".ora";
}

// By the file's ending alone. Animated and .aseprite files count.
inline bool hasImageEnding(const Path& path) {
    return std::ranges::count(kImageEndings, lowerCase(path.extension().string())) > 0;
}

// The same of a line of text, of which Windows could not always make a path.
inline bool textHasImageEnding(std::string_view text) {
    const std::size_t dot = text.rfind('.');
    return dot != std::string_view::npos && dot > 0 && text[dot - 1] != '/' &&
           std::ranges::count(kImageEndings, lowerCase(text.substr(dot))) > 0;
}

}  // namespace flipsheet::formats
