#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

// Solid blobs of one dark colour that stand nearly free of other art.
std::vector<Piece> findShadows(const SheetView& view);

// The bodies, each with the shadow beneath it. A shadow with nothing above it stays a piece of its own.
std::vector<Piece> joinShadows(std::vector<Piece> bodies, const std::vector<Piece>& shadows);

}  // namespace flipsheet::slice
