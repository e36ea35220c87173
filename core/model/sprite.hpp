#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/base/durations.hpp"
#include "core/base/geometry.hpp"
#include "core/model/ids.hpp"

namespace flipsheet::inline model {

// Enough about a picture to find it again in new art.
struct Fingerprint {
    std::uint64_t hash = 0;  // of the art alone, wherever it lies; 0 until it has been taken
    std::array<std::uint8_t, 24> likeness{};
    Rect art{};  // within the sprite's rectangle

    bool operator==(const Fingerprint&) const = default;
};

struct Sprite {
    SpriteId id{};
    SheetId sheet{};
    Rect rect{};    // the area on the sheet: for a turned sprite, width and height are swapped
    Vec2 origin{};  // from the upright picture's corner
    Turn turn = Turn::None;
    Rect untrimmed{};       // the picture before trimming, from the same corner; empty if never trimmed
    bool pinned = false;    // placed or repaired by the user, so slicing again leaves it alone
    bool vanished = false;  // new art no longer has this picture; its frames wait for the user
    Fingerprint fingerprint{};
    Ticks fileDuration{0};  // what an animated file gave it, so that an untuned frame can follow that file
    std::string unknownKeys{};

    bool operator==(const Sprite&) const = default;
    Size uprightSize() const { return turn == Turn::None ? rect.size() : Size{rect.h, rect.w}; }
};

}  // namespace flipsheet::inline model
