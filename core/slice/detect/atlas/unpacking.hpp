#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

struct Unpacking {
    std::vector<Piece> sprites{};
    double certainty = 0;  // from 0 to 1, by how many of them lie as a packer leaves them
};

// The likeliest few ways in which an atlas packer made this sheet, however many pieces a sprite has.
// None if it does not look packed.
std::vector<Unpacking> unpackAtlas(const ArtMask& art);

}  // namespace flipsheet::slice
