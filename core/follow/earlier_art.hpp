#pragma once

#include "core/model/document.hpp"

// A sheet remembers its last few images, as the differences between the project then and now. Tuning is no
// part of those, so it survives the way back.
namespace flipsheet::follow {

// How following has led from one project to another.
struct ArtStep {
    double scale = 1;
    bool redrawn = false;  // the pictures are new versions of the old ones
};

// `after`, which remembers the sheet's image in `before` as well as the earlier ones.
Document remembering(const Document& before, Document after, SheetId sheet, const ArtStep& step);

// The project fitted to one of the sheet's earlier images, with that and the later ones forgotten.
// Sprites that were added since are removed or, if they have been tuned, marked as vanished.
Document returnedTo(const Document& doc, SheetId sheet, std::size_t earlier);

}  // namespace flipsheet::follow
