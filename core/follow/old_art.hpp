#pragma once

#include "core/follow/new_cut.hpp"
#include "core/model/document.hpp"

namespace flipsheet::follow {

// The sheet's pictures as they were. Sprites with the same rectangle share one.
struct OldArt {
    PlacedPictures pictures{};
    std::vector<std::vector<Sprite>> sprites{};
    std::vector<bool> byHand{};
};

OldArt oldArtOf(const Document& doc, const Sheet& sheet, const NewPixels& pixels);

// Moves each old sprite to the picture that continues it, or marks it as vanished.
Document fitOldSprites(Document doc, const OldArt& old, const NewCut& cut, const Image& keyed);

}  // namespace flipsheet::follow
