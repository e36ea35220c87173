#pragma once

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// The whole pixels that the rectangle touches once it is scaled about (0, 0).
Rect coveringRect(const Rect& rect, double scale);

// How far past its art a picture may show once it is enlarged, in pixels before scaling.
inline constexpr int kEnlargingReach = 2;

// Scales a picture whose corner lies at `corner` about (0, 0), and gives its coveringRect(). Pictures on one
// plane are thus sampled on one grid, however each was cut. Clear pixels lend no colour, and come out zero.
Image resampled(const Image& picture, Point corner, double scale);

// Gives the clear pixels of `part` that lie near its art the art's colour, so that a filter which ignores
// alpha draws no dark rim. Reads and writes nothing outside `part`.
// The usual reach is enough for three levels of mipmaps.
void bleedColors(Image& image, const Rect& part, int reach = 8);

}  // namespace flipsheet::inline image
