#pragma once

#include "core/project/organize/characters.hpp"
#include "core/project/organize/likeness.hpp"

namespace flipsheet::project {

// Puts the origin under the feet of the character at rest, and at the same place of the body in strips with
// other cells. A strip's frames all move alike. Origins that the user has set stay, and the rest follow them.
// Effects are left alone, as is what neither travels nor fights.
Document withOneOrigin(const Document& doc, const std::vector<Strip>& strips, const StripGroup& character,
                       const StripPixels& pixels);

}  // namespace flipsheet::project
