#pragma once

#include <functional>

#include "core/image/keying.hpp"

namespace flipsheet::inline image {

// Gives each stretch of a row that the background reaches from the image's edge.
void forEachOutsideRun(const Image& image, const Keying& keying,
                       const std::function<void(const Rect&)>& visit);

}  // namespace flipsheet::inline image
