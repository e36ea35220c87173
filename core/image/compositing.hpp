#pragma once

#include <span>

#include "core/image/image.hpp"

// Every image given here must be of the size given.
namespace flipsheet::inline image {

// The layers over one another, from the back. A swap goes by red, green and blue, and keeps a pixel's alpha.
// Each layer is recoloured before it is blended, and a colour that a swap gave is not swapped again.
Image composite(Size size, std::span<const ImageRef> layers, std::span<const ColorSwap> swaps = {});

// Art wherever any of them has some, the same in any order: the mean of `own` or, where those are all
// transparent, of `others`.
Image superimpose(Size size, std::span<const ImageRef> own, std::span<const ImageRef> others);

}  // namespace flipsheet::inline image
