#pragma once

#include <vector>

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// The colours of a sheet that stand for "nothing here".
struct Keying {
    std::vector<Rgba> colors{};
    int tolerance = 0;         // how far each channel may differ, 0 to 255
    bool fromOutside = false;  // only where the background reaches, so art keeps its own black

    bool operator==(const Keying&) const = default;
};

// A copy in which the keyed pixels are transparent.
Image removeBackground(const Image& image, const Keying& keying);

}  // namespace flipsheet::inline image
