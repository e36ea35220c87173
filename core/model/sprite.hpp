#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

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

// How a sprite lay on one of its sheet's earlier images, where that differs from now.
struct EarlierPicture {
    std::uint64_t image = 0;  // that image's content hash
    Rect rect{};              // empty if the sprite was added later
    Rect untrimmed{};
    bool vanished = false;
    Fingerprint fingerprint{};  // with a hash of 0 if it is the same as now
    Vec2 originShift{};         // what following has added to the origin since, beyond scaling it
    Rect followedTo{};          // a sprite that lies elsewhere has been cut by hand since
    // Of a sprite that was added later: a hash of what following gave it, or 0 once it has been tuned.
    std::uint64_t untuned = 0;

    bool operator==(const EarlierPicture&) const = default;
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
    std::vector<EarlierPicture> earlier{};
    std::string unknownKeys{};

    bool operator==(const Sprite&) const = default;
    Size uprightSize() const { return turn == Turn::None ? rect.size() : Size{rect.h, rect.w}; }
};

}  // namespace flipsheet::inline model
