#pragma once

#include <vector>

#include "core/follow/source/pairing.hpp"

// A frame's canvas is its picture upright and untrimmed. No repacking changes a place on it, so origins and
// boxes are compared and carried there. A pivot is an origin on the canvas.
namespace flipsheet::follow {

// From the upright picture's corner.
Rect canvasOf(const SourceFrame& frame);
Vec2 pivotOf(const SourceFrame& frame);

// What has become of each place on a canvas.
struct CanvasChange {
    double scale = 1;
    Vec2 shift{};

    Vec2 operator()(Vec2 place) const { return place * scale + shift; }
    Rect operator()(const Rect& area) const;
};

// One for each old frame. It is no change where the frame has no partner.
std::vector<CanvasChange> canvasChanges(const std::vector<ListedFrame>& old,
                                        const std::vector<ListedFrame>& now, const SourcePairing& pairing);

}  // namespace flipsheet::follow
