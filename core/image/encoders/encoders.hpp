#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

// What an animated picture is to show.
struct Reel {
    struct Shot {
        int picture = 0;
        int length = 0;  // in the units of the format's ReelLimits
    };

    Size canvas;
    std::vector<Shot> shots{};
    int plays = 0;  // 0 is endless
    // Gives a picture as large as the canvas, whose transparent pixels are all zero.
    std::function<Image(int picture)> draw{};
};

// What a format can hold. A reel must keep within it.
struct ReelLimits {
    int unitMillis = 1;
    int shortest = 0;  // browsers slow a shorter frame down to 100 ms
    int longest = 0;
    int mostPlays = 0;
    int longestSide = 0;
};

inline constexpr ReelLimits kGifLimits{10, 2, 0xFFFF, 0x10000, 0xFFFF};
inline constexpr ReelLimits kApngLimits{1, 11, 0xFFFF, 0x7FFFFFFF, 0x7FFFFFFF};
inline constexpr ReelLimits kWebpLimits{1, 11, 0xFFFFFF, 0xFFFF, 0x3FFF};

struct EncodedGif {
    std::string bytes{};
    bool reducedColors = false;
    bool hardenedAlpha = false;  // some pixels were partly transparent
};

Result<EncodedGif> encodeGif(const Reel& reel, Progress& progress);

// Both are lossless. With `indexed`, a palette is used if the colours fit in one.
Result<std::string> encodeApng(const Reel& reel, bool indexed, Progress& progress);
Result<std::string> encodeWebp(const Reel& reel, Progress& progress);

}  // namespace flipsheet::image
