#pragma once

#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// The part of a sheet that is being explained.
struct Scene {
    const Image& source;
    const ArtMask& art;
    Rect region;

    Scene within(const Rect& part) const { return {source, art, part}; }
    Rgba colorAt(int x, int y) const { return art.visible().at(x, y) ? source.at(x, y) : Rgba{}; }
};

enum class Axis { X, Y };

// A scene seen along one axis. Places count from the region's edge.
struct AxisProfile {
    int length = 0;
    int first = 0, end = 0;  // the extent of the art
    bool openStart = false;  // the region begins or ends at a label, not at the image's edge
    bool openEnd = false;
    int enlargement = 1;            // how many pixels wide each drawn one is
    std::vector<int> mass{};        // art pixels at each place
    std::vector<float> severing{};  // the art that a cut just before each place runs through
    std::vector<float> echo{};      // by distance: the share of edges that recur that much further on
};

// For each place, the pixels whose art goes on across the cut just before it.
std::vector<int> bridgesAcross(const Scene& scene, Axis axis);

// The scene must have art.
AxisProfile profileOf(const Scene& scene, Axis axis);

}  // namespace flipsheet::slice
