#pragma once

#include <string>
#include <vector>

#include "core/base/progress.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::follow {

// Takes the fingerprints that sprites lack, and notes size and hash for sheets that lack them.
// Sheets whose pixels cannot be had are left as they are. Quick when nothing is lacking.
Document withFingerprints(Document doc, const SheetImages& images);

struct ArtChanges {
    std::vector<SpriteId> moved{};
    std::vector<SpriteId> retouched{};
    std::vector<SpriteId> added{};
    std::vector<SpriteId> vanished{};
    std::vector<SpriteId> retimed{};  // by their animated file

    bool empty() const {
        return moved.empty() && retouched.empty() && added.empty() && vanished.empty() && retimed.empty();
    }
};

// "2 frames added, 5 moved".
std::string describe(const ArtChanges& changes);

struct Followed {
    Document doc{};
    ArtChanges changes{};
};

// Fits a sheet's sprites to its new pixels: by equal pictures, then by likeness, then by place, so that
// the tuning follows them. New pictures join their row's clip; lost ones stay, marked as vanished.
// `source` still has its background. `cells` are the frames of an animated or .aseprite file, if it is one.
Followed followArt(Document doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                   Progress& progress, const FileTiming& timing = {});

}  // namespace flipsheet::follow
