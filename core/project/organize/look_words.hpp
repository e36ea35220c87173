#pragma once

#include "core/project/organize/likeness.hpp"

namespace flipsheet::project {

// The words by which strips differ that are, by their pixels, the same drawing in other colours, or with an
// outline or a shadow added.
WordSet findLookWords(const std::vector<Strip>& strips, StripPixels& pixels);

}  // namespace flipsheet::project
