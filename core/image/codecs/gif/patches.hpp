#pragma once

#include "core/image/codecs/changes.hpp"

namespace flipsheet::inline image {

// A GIF's pixel is either there or not. Gives whether that changed any.
bool hardenAlpha(Image& picture);

// The part of the canvas that a GIF's frame draws.
struct Patch {
    Rect area{};
    int length = 0;
    bool clearAfter = false;
    std::vector<std::uint8_t> indices{};
};

using StorePatch = std::function<bool(Patch patch, const Image& picture, const Image& shown)>;
// Calls `store` with each frame's patch, its picture and what is shown before it, while that gives true.
bool forEachPatch(const OutputAnimation& animation, const StorePatch& store);

// Gives false if the palette has no room.
bool indexPatch(Patch& patch, const Image& picture, Point corner, Palette& palette);

struct IndexedAnimation {
    Palette palette{};
    std::vector<Patch> patches{};
};

// The palette comes first in the file. Keeping the patches until it is known spares drawing them again.
std::optional<IndexedAnimation> indexedIfSmall(const OutputAnimation& animation, const Progress& progress);

}  // namespace flipsheet::inline image
