#pragma once

#include <flipsheet/time.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/result.hpp"
#include "core/image/image.hpp"

namespace flipsheet::inline image {

struct AnimationCell {
    Rect rect;  // in the grid; every cell is as large as the file's canvas
    Ticks duration{};
};

// A named run of frames, both ends included.
struct AnimationTag {
    std::string name;
    int from = 0, to = 0;
    bool reverse = false;
    bool pingPong = false;
    int passes = 0;  // one-way runs; 0 is endless
};

// A named rectangle of the canvas. A key holds until the next, and an empty one hides the slice.
struct AnimationSlice {
    struct Key {
        int frame = 0;
        Rect bounds;
        std::optional<Point> pivot{};  // from the corner of the bounds
    };
    std::string name;
    std::vector<Key> keys{};
    std::string note{};  // its user data
};

// A file's frames, drawn whole and laid out in reading order as one sheet.
struct Animation {
    Image grid;
    std::vector<AnimationCell> cells{};
    int plays = 0;  // 0 is endless
    std::vector<AnimationTag> tags{};
    std::vector<AnimationSlice> slices{};
    std::vector<std::string> warnings{};
};

// True of every Aseprite file, and of a GIF, PNG or WebP with several frames. Decodes no pixels.
bool looksLikeAnimation(std::string_view bytes);

// A still picture gives one frame of no duration. Limits are checked before memory is taken. Errors do not
// name the file.
Result<Animation> decodeAnimation(std::string_view bytes);

}  // namespace flipsheet::inline image
