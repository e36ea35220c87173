#pragma once

#include "core/model/document.hpp"
#include "core/slice/art_mask.hpp"
#include "core/slice/layout.hpp"

// Each replaces the clips that slicing made of a sheet. Frames keep their tuning, and other clips stay.
namespace flipsheet::edit {

// One clip a row, one a column or one in all.
Document regroup(Document doc, SheetId sheet, Grouping grouping, const slice::ArtMask& art);

// `sprites` are what the layout's groups count. Nothing changes if one of them has gone.
Document regroupAs(Document doc, SheetId sheet, const slice::Layout& layout,
                   const std::vector<SpriteId>& sprites, const slice::ArtMask& art);

// Cuts every row into clips of that many frames. On a grid an empty cell counts, so that the columns stay in
// step.
Document regroupEvery(Document doc, SheetId sheet, int length);

}  // namespace flipsheet::edit
