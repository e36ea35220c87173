#pragma once

#include <string_view>

// How the GIF and WebP files that Flipsheet writes end, so that it can tell them from an artist's.
namespace flipsheet::inline image {

inline constexpr std::string_view kMakersName = "Flipsheet";
inline constexpr std::string_view kOwnGifEnd{
    "\x21\xFE\x09"
    "Flipsheet\0;",
    14};  // a comment, then the trailer
inline constexpr std::string_view kOwnWebpEnd{"ISFT\x0A\0\0\0Flipsheet\0", 18};  // RIFF's chunk for software

}  // namespace flipsheet::inline image
