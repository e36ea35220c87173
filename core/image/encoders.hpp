#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

// What an animated picture is to show.
struct OutputAnimation {
    struct Frame {
        int picture = 0;
        int length = 0;  // in the units of the format's AnimationLimits
    };

    Size canvas;
    std::vector<Frame> frames{};
    int plays = 0;  // 0 is endless
    // Gives a picture as large as the canvas, whose transparent pixels are all zero.
    std::function<Image(int picture)> draw{};
};

// What a format can hold. An animation must keep within it.
struct AnimationLimits {
    int unitMillis = 1;
    int shortest = 0;  // browsers slow a shorter frame down to 100 ms
    int longest = 0;
    int mostPlays = 0;
    int longestSide = 0;
};

inline constexpr AnimationLimits kGifLimits{10, 2, 0xFFFF, 0x10000, 0xFFFF};
inline constexpr AnimationLimits kApngLimits{1, 11, 0xFFFF, 0x7FFFFFFF, 0x7FFFFFFF};
inline constexpr AnimationLimits kWebpLimits{1, 11, 0xFFFFFF, 0xFFFF, 0x3FFF};

struct EncodedGif {
    std::string bytes{};
    bool reducedColors = false;
    bool hardenedAlpha = false;  // some pixels were partly transparent
};

Result<EncodedGif> encodeGif(const OutputAnimation& animation, Progress& progress);

// Both are lossless. With `indexed`, a palette is used if the colours fit in one.
Result<std::string> encodeApng(const OutputAnimation& animation, bool indexed, Progress& progress);
Result<std::string> encodeWebp(const OutputAnimation& animation, Progress& progress);

}  // namespace flipsheet::inline image
