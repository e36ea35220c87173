#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

struct Unpacking {
    std::vector<Rect> sprites{};
    double certainty = 0;  // from 0 to 1, by how many of them lie as a packer leaves them
};

// Either search below would take too long.
bool isTooLargeToUnpack(const ArtMask& art);

// The likeliest few ways in which an atlas packer made this sheet, however many pieces a sprite has.
// None if it does not look packed.
std::vector<Unpacking> unpackAtlas(const ArtMask& art);
// The same where sprites touch because their edges were extruded.
std::vector<Unpacking> unpackExtrudedAtlas(const SheetView& view);

}  // namespace flipsheet::slice
