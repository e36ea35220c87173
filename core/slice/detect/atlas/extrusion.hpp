#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

// A packer may repeat each sprite's outermost pixels around it, so that filtering takes in no neighbour.
// Sprites then touch, along seams where two equal lines of pixels meet two others.
namespace flipsheet::slice {

// The art's pieces, parted at such seams, and with the room that the packer gave them. None if the sheet does
// not look extruded, or falls into more than `most`.
std::vector<Piece> extrudedPieces(const SheetView& view, std::size_t most);

// Takes the repeated pixels off.
std::vector<Rect> withoutExtrusions(const SheetView& view, const std::vector<Rect>& slots);

}  // namespace flipsheet::slice
