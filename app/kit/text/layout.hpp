#pragma once

#include <optional>
#include <string_view>

#include "app/kit/text/fonts.hpp"
#include "app/kit/text/line.hpp"

namespace flipsheet::kit {

// Whether the built-in type shows the text letter by letter, from left to right, so that it needs no layout.
bool isPlain(Fonts& fonts, std::string_view text);

// Of the widest line of a plain text, in the screen's own pixels.
double plainWidth(const Fonts& fonts, Font font, std::string_view text);

// The built-in type sets every letter that it has, so that they look alike in every name. Without a shaper,
// the other clusters show as stand-ins.
TextLine layOut(Fonts& fonts, Shaper* shaper, std::string_view text, Font font,
                std::optional<Direction> direction);

// Gives the piece its picture.
void drawPiece(const Fonts& fonts, Shaper& shaper, Font font, ShapedPiece& piece);

}  // namespace flipsheet::kit
