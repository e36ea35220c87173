#pragma once

#include <set>

#include "core/edit/update.hpp"

namespace flipsheet::edit {

// Repairs of a sheet's rectangles. What they touch is pinned or excluded, so it survives a new detection.

// The new sprite gets the highest id. It joins the clip of its row, or starts a clip if there is none.
Document addSprite(Document doc, SheetId sheet, const Rect& rect);

// Kept within the sheet. A resized sprite's origin stays on the same pixel of the art.
Document setSpriteRect(Document doc, SpriteId sprite, Rect rect);
Document moveSprites(Document doc, const std::vector<SpriteId>& sprites, Point by);

// Removes the sprites and their frames, and with them any clip that had no others.
Document dropSprites(Document doc, const std::function<bool(const Sprite&)>& shouldDrop);

// The same, and slicing leaves their places alone from now on.
Document removeSprites(Document doc, const std::vector<SpriteId>& sprites);
Document excludeRegion(Document doc, SheetId sheet, const Rect& region);

// The largest grows to cover the others, and keeps its frames.
Document mergeSprites(Document doc, const std::vector<SpriteId>& sprites);

// Each frame of the sprite becomes a frame for each part.
// A sprite that is given fewer than two parts stays whole.
Document splitSprites(Document doc, const std::vector<SpriteId>& sprites,
                      const std::function<std::vector<Rect>(const Sprite&)>& partsOf);

Document removeSheets(Document doc, const std::set<SheetId>& sheets);

}  // namespace flipsheet::edit
