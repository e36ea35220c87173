#pragma once

#include <vector>

#include "core/base/progress.hpp"
#include "core/follow/art_changes.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::follow {

// Takes the fingerprints that sprites lack, and notes size and hash for sheets that lack them.
// Sheets whose pixels cannot be had are left as they are. Quick when nothing is lacking.
Document withFingerprints(Document doc, const SheetImages& images);

struct Followed {
    Document doc{};
    ArtChanges changes{};
};

// Fits a sheet's sprites to its new pixels, so that the tuning follows them. An image that the sheet had
// before undoes what came after it, and one on another canvas or at another scale carries all along. Other
// art is followed picture by picture: new ones join their row's clip, and lost ones stay, marked as vanished.
// `source` still has its background. `cells` are the frames of an animated or .aseprite file, if it is one.
Followed followArt(Document doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                   Progress& progress, const FileTiming& timing = {});

}  // namespace flipsheet::follow
