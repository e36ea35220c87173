#pragma once

#include <optional>
#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

Rgba commonestColor(const std::vector<Rgba>& colors);
double shareNear(const std::vector<Rgba>& colors, Rgba color, int tolerance);

// Magenta, cyan or pure green, which artists choose because no art has them.
bool isKeyColor(Rgba color);

// The size of the cells, if the image is nothing but flat cells of colour from edge to edge.
std::optional<Size> flatColorCell(const Image& image);

// The colour that surrounds the art of an opaque image, with a tolerance for compression noise.
Keying outerBackground(const Image& source);

// Boxes or lines in a second colour that mark out the frames.
struct Guides {
    Keying keying{};            // with their colour, unless the art uses it too
    std::vector<Rect> boxes{};  // those with art in them, without their outlines
};

// `art` is the source without `outer`, which is the keying that comes back if there are no guides.
Guides findGuides(const Image& source, const ArtMask& art, const Keying& outer);

}  // namespace flipsheet::slice
