#pragma once

#include "core/base/progress.hpp"
#include "core/follow/follow_art.hpp"

namespace flipsheet::follow {

// The part of followArt() that looks at pixels: it chooses among the ways to explain the new image.
Followed refitSheet(const Document& doc, SheetId sheet, const Image& source, const std::vector<Rect>& cells,
                    Progress& progress);

}  // namespace flipsheet::follow
