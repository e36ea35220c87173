#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flipsheet::formats {

// "walk_07_left.png" is "walk_", "07" and "_left.png". A name that counts nothing has no number, and
// `after` is then its image ending.
struct FrameName {
    std::string_view before{};
    std::string_view number{};
    std::string_view after{};
    std::string series{};  // the same for the frames of one clip
    std::string clip{};    // "walk_left"; empty if the name is only a number
};

enum class Numbering {
    Any,
    FourDigits,  // Adobe Animate's, after a name that may itself end in a digit
};

// Which number of a name counts frames is told from the other names. The parts are views of `names`.
std::vector<FrameName> splitFrameNames(const std::vector<std::string_view>& names,
                                       Numbering numbering = Numbering::Any);

std::string_view withoutImageEnding(std::string_view name);

// Tools that take a GIF apart add each frame's time: "_delay-0.1s", "_40ms".
std::string_view withoutDelay(std::string_view stem);

constexpr bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

// Bytes of letters beyond ASCII count too.
constexpr bool isNameLetter(char c) {
    return (c & 0x80) != 0 || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

}  // namespace flipsheet::formats
