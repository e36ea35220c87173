#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

// The sheet's pieces, parted where sprites were packed edge to edge: at short straight contacts, above
// all where outline meets outline. Gives several partings, from the fewest parts to the most.
std::vector<std::vector<Piece>> partAtContacts(const SheetView& view);

}  // namespace flipsheet::slice
