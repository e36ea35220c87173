#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

// Whether the art in these regions is nearly all of one colour, or two on a bar, as lettering is.
bool isInked(const SheetView& view, const std::vector<Rect>& regions);

// The rows at the top and the bottom of a sheet that hold many small marks in an ink of their own: credits,
// with any logo, in whatever script.
std::vector<Rect> findHeadings(const SheetView& view);

}  // namespace flipsheet::slice
