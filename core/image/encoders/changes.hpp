#pragma once

#include <optional>

#include "core/image/encoders/encoders.hpp"
#include "core/image/palette.hpp"

namespace flipsheet::inline image {

// The box around the pixels in which two pictures of one size differ; empty if there are none.
Rect changedArea(const Image& before, const Image& after);

// Calls `store` for each shot with its picture and the area to be redrawn: at first the whole canvas,
// and never an empty one.
using StoreChange = std::function<Status(const Reel::Shot& shot, const Image& picture, const Rect& area)>;
Status forEachChange(const Reel& reel, Progress& progress, const StoreChange& store);

// The colours of all the pictures, if they fit in one palette. Nothing if the work was cancelled.
std::optional<Palette> sharedPalette(const Reel& reel, const Progress& progress);

}  // namespace flipsheet::image
