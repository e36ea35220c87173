#pragma once

#include "core/follow/transform.hpp"
#include "core/model/document.hpp"

// Carrying a sheet's sprites to another canvas, so that every frame is drawn as it was.
namespace flipsheet::follow {

// Gives the cells that an earlier trim has cut short their whole rectangles, which lie past the image's edge.
Document withWholeCells(Document doc, SheetId sheet);

// Moves and scales the sheet's sprites, its slicing and the frames that show it. Rectangles may come to lie
// past the edge. Fingerprints only move with them.
Document transformed(Document doc, SheetId sheet, const Transform& transform);

// Cuts rectangles short at the image's edge, as an atlas trims them. One with nothing left moves to a
// transparent pixel, if there is any.
Document withinCanvas(Document doc, SheetId sheet, const Image& keyed, bool vanishedToo);

// Whether the sheet is cut by a grid, and the rectangles of its sprites need that to overhang the canvas.
bool gridOverhangs(const Document& doc, const Sheet& sheet, Size canvas);

}  // namespace flipsheet::follow
