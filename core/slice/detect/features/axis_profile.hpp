#pragma once

#include <vector>

#include "core/slice/detect/sheet_view.hpp"

namespace flipsheet::slice {

enum class Axis { X, Y };

// A sheet's region seen along one axis. Places count from the region's edge.
struct AxisProfile {
    int length = 0;
    int first = 0, end = 0;  // the extent of the art
    bool openStart = false;  // the region begins or ends at a label, not at the image's edge
    bool openEnd = false;
    int enlargement = 1;                   // how many pixels wide each drawn one is
    std::vector<int> mass{};               // art pixels at each place
    std::vector<float> cutCost{};          // the art that a cut just before each place runs through
    std::vector<float> autocorrelation{};  // by distance: the share of edges that recur that much further on
};

// For each place, the pixels whose art goes on across the cut just before it.
std::vector<int> bridgesAcross(const SheetView& view, Axis axis);

// The view must have art.
AxisProfile profileOf(const SheetView& view, Axis axis);

}  // namespace flipsheet::slice
