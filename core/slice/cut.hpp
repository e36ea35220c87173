#pragma once

#include <vector>

#include "core/base/result.hpp"
#include "core/slice/art_mask.hpp"
#include "core/slice/proposal.hpp"

namespace flipsheet::slice {

// How many cells the grid has on an image: columns and rows. They are whole, unless the grid overhangs.
Size gridCounts(const Grid& grid, Size image);

// The grid with the cell size that gives these counts, after its offset and gap.
Grid gridWithCounts(Grid grid, Size counts, Size image);

// Cuts a sheet by the user's own grid or loose settings, without the excluded regions. It makes no groups.
// Fails if no cell fits, or the frames would pass the limit.
Result<Proposal> cutFrames(const ArtMask& art, const Slicing& slicing);

// The same, with groups.
Result<Proposal> cut(const ArtMask& art, const Slicing& slicing);

}  // namespace flipsheet::slice
