#pragma once

#include <vector>

#include "core/slice/mask/pieces.hpp"

namespace flipsheet::slice {

// For effects that fall apart, as a ring of smoke does. Parts each row only at clear gutters, and at those
// that leave every frame most nearly the proportions of a typical body. Joins nothing if each has a body.
std::vector<Piece> joinBetweenGutters(std::vector<Piece> pieces);

}  // namespace flipsheet::slice
