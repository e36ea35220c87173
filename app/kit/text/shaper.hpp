#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/image/image.hpp"

namespace flipsheet::kit {

// Text of one script and one direction, or one emoji.
struct TextRun {
    std::string text{};
    std::vector<std::size_t> clusterEnds{};  // in bytes
    int script = 0;                          // as ICU numbers them
    bool isRightToLeft = false;
    bool isEmoji = false;
    bool isStrong = false;
    double em = 0;  // in the screen's own pixels
};

// Sets, in the system's fonts, what the built-in type cannot show letter by letter.
class Shaper {
public:
    virtual ~Shaper() = default;

    // The width of each cluster, in reading order. Empty if this machine cannot shape text.
    virtual std::vector<double> measure(const TextRun& run) = 0;
    // Into a clear image, in white unless a glyph has colours. `origin` is the left end of the baseline.
    virtual void draw(const TextRun& run, Point origin, Image& image) = 0;
};

}  // namespace flipsheet::kit
