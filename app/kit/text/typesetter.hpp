#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "app/kit/text/fonts.hpp"
#include "app/kit/text/line.hpp"

namespace flipsheet::kit {

inline constexpr std::string_view kEllipsis = "…";

// The built-in type, and the lines that were laid out lately. A line lasts at least to the end of the frame.
class Typesetter {
public:
    explicit Typesetter(const Platform& platform) : fonts(platform), shaper(platform.shaper.get()) {}

    // Call between frames.
    void prepare(double scale);

    TextLine& line(std::string_view text, Font font, std::optional<Direction> direction = {});
    // With an ellipsis in place of whole clusters. `endShare` of the room goes to those after it.
    TextLine& shortened(const TextLine& whole, double width, double endShare);

    Fonts fonts;
    Shaper* const shaper;

private:
    struct Kept {
        TextLine line;
        bool isInUse = true;
    };

    std::unordered_map<std::string, Kept> lines_;
};

}  // namespace flipsheet::kit
