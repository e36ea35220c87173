#pragma once

#include <optional>

#include "core/image/encoders.hpp"
#include "core/image/palette.hpp"

namespace flipsheet::inline image {

// The box around the pixels in which two pictures of one size differ; empty if there are none.
Rect changedArea(const Image& before, const Image& after);

// Calls `store` for each frame with its picture and the area to be redrawn: at first the whole canvas,
// and never an empty one.
using StoreChange =
    std::function<Status(const OutputAnimation::Frame& frame, const Image& picture, const Rect& area)>;
Status forEachChange(const OutputAnimation& animation, Progress& progress, const StoreChange& store);

// The colours of all the pictures, if they fit in one palette. Nothing if the work was cancelled.
std::optional<Palette> sharedPalette(const OutputAnimation& animation, const Progress& progress);

}  // namespace flipsheet::inline image
