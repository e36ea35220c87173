#pragma once

#include "core/base/progress.hpp"
#include "core/follow/matching.hpp"
#include "core/model/sheet.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::follow {

// The new art cut into pictures, and paired with the old ones.
struct NewCut {
    Slicing slicing{};
    PlacedPictures pictures{};    // clip by clip, in playing order
    std::vector<Vec2> origins{};  // as slicing would give them
    bool inCells = false;         // a picture's place within its rectangle means something
    Matching matching{};
};

struct NewPixels {
    const Image& keyed;
    const slice::ArtMask& mask;
    const std::vector<Rect>& cells;  // of an animated file
};

// Tries the sheet's own settings and, unless those find the old pictures, other ways to cut.
NewCut cutNewArt(const Sheet& sheet, const PlacedPictures& before, const NewPixels& pixels,
                 Progress& progress);

}  // namespace flipsheet::follow
