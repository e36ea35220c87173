#pragma once

#include "core/project/open.hpp"

namespace flipsheet::project {

// Detects what the user has not chosen. There is always a proposal: a blank image is one frame.
Result<slice::Detection> slicePicture(const Image& source, slice::Hints hints, const SliceChoices& choices,
                                      Progress& progress);

// The whole image as one frame.
slice::Proposal wholePicture(Size size);

}  // namespace flipsheet::project
