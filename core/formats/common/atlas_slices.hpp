#pragma once

#include "core/formats/common/atlas.hpp"

namespace flipsheet::formats {

// Aseprite's slices as origins and boxes, in pixels from the corner of the canvas.
class Slices {
public:
    explicit Slices(std::vector<AnimationSlice> slices);

    // Refuses more boxes than a project file could hold.
    Status fitOn(std::size_t frames) const;

    std::optional<Vec2> originAt(int frame) const;
    std::vector<Box> boxesAt(int frame) const;

private:
    struct BoxSlice {
        Box box;  // without its rectangle
        std::vector<AnimationSlice::Key> keys;
    };

    std::vector<AnimationSlice::Key> originKeys_;
    std::vector<BoxSlice> boxes_;
};

}  // namespace flipsheet::formats
