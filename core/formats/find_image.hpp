#pragma once

#include <string>
#include <string_view>

#include "core/base/files.hpp"

namespace flipsheet {

enum class ImageGuess {
    SameName,  // the definition has several images, so only one of the same name will do
    AnyName,   // it has one, so an image named like the definition will also do
};

struct FoundImage {
    Path path{};            // absolute
    std::string warning{};  // set if this is a guess and not the file that was named
};

// The file that `definition` means by `name`, which may be empty. Backslashes, another letter case and
// other accents make no difference. Failing that: a file of that name beside the definition, one with
// another image ending, or one named like the definition.
Result<FoundImage> findImage(std::string_view name, const Path& definition, ImageGuess guess);

// Where `name` points from `folder`, as far as that exists whatever its slashes and letter case.
Path resolveName(std::string_view name, const Path& folder);

// By the file's ending alone. Animated and .aseprite files count.
bool hasImageEnding(const Path& path);

inline constexpr std::string_view kImageEndings[] = {".png", ".webp", ".gif",  ".bmp", ".tga",
                                                     ".jpg", ".jpeg", ".apng", ".ase", ".aseprite"};

}  // namespace flipsheet
