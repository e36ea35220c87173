#pragma once

#include "core/project/organize/likeness.hpp"

namespace flipsheet::project {

// Beside a sheet with a direction a column, a row of as many cells may be one pose in each direction. If its
// left mirrors its right, each cell becomes a clip.
Document withTurnedStillsApart(Document doc, const std::vector<Strip>& strips, const WordSet& lookWords,
                               const StripPixels& pixels);

}  // namespace flipsheet::project
