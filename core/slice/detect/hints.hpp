#pragma once

#include <vector>

#include "core/slice/detect.hpp"

namespace flipsheet::slice {

// A cell size that something outside the image speaks for.
struct CellHint {
    Size cell{};
    double strength = 1;
};

std::vector<CellHint> cellHints(const Hints& hints, Size image);

}  // namespace flipsheet::slice
