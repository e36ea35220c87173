#pragma once

#include "core/formats/open.hpp"

namespace flipsheet::opening {

// Detects what the user has not chosen. There is always a proposal: a blank image is one frame.
Result<Detection> slicePicture(const Image& source, Hints hints, const SliceChoices& choices,
                               Progress& progress);

// The whole image as one frame.
Proposal wholePicture(Size size);

}  // namespace flipsheet::opening
