#pragma once

#include <set>

#include "core/follow/source/reading.hpp"

namespace flipsheet::follow {

// The images that have changed while the definition's rectangles on them have not, and whose pictures no
// longer lie in those rectangles. A typed definition is also taken to lag behind an image that has only
// grown.
std::set<Path> imagesAheadOfDefinition(const Document& doc, const Source& old, const Reading& now,
                                       bool isTyped);

}  // namespace flipsheet::follow
