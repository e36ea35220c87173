#pragma once

#include "core/base/progress.hpp"
#include "core/follow/transform.hpp"
#include "core/model/document.hpp"

namespace flipsheet::follow {

struct Rematched {
    Document doc{};
    bool recognised = false;  // as a version of the old art; if not, only equal pictures are followed
    bool flipped = false;
    double scale = 1;
};

// Cuts the new art, and follows each picture on its own: by equal pixels, then by likeness, then by place.
// `start` is how the art as a whole is known to have moved. The sheet's size, hash and keys are left to the
// caller. `cells` are the frames of an animated file.
Rematched rematch(Document doc, SheetId sheet, const Image& keyed, const std::vector<Rect>& cells,
                  const Transform& start, Progress& progress);

}  // namespace flipsheet::follow
