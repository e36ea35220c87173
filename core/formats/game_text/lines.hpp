#pragma once

#include <flipsheet/time.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/result.hpp"

// One line of game text, as people type it and as spreadsheets save it.
namespace flipsheet::formats {

enum class LineKind {
    Blank,    // or a comment, a rule or a row of column headings
    Image,    // a name with an image's ending
    Numbers,  // a frame, sound or not
    Words,    // a title, or an image's name without its ending
};

LineKind kindOfLine(std::string_view line);

// Loaders that read word by word let frames follow an image's name on its line. Gives where they start,
// or the line's length if there are none.
std::size_t nameLengthBeforeFrames(std::string_view line);

// The name on an Image or Words line, without quotes, empty fields or a comment.
std::string imageNameOn(std::string_view line);

struct TextFrame {
    Ticks duration{0};
    Rect rect{};
};

// Adds the frames of a Numbers line: one, or several if only spaces part them.
Status readFrameLine(std::string_view line, std::vector<TextFrame>& frames);

}  // namespace flipsheet::formats
