#pragma once

#include <vector>

#include "core/slice/detection/axis_profile.hpp"

namespace flipsheet::slice {

// The sheet's pieces, parted where sprites were packed edge to edge: at short straight contacts, above
// all where outline meets outline. Gives several partings, from timid to bold.
std::vector<std::vector<Piece>> partAtContacts(const Scene& scene);

}  // namespace flipsheet::slice
