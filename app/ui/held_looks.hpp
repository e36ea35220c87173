#pragma once

#include "app/ui/scene.hpp"
#include "core/model/held_clips.hpp"

namespace flipsheet::ui {

// As drawFrame(), with what the frame's points hold behind it and in front. `doc` is the version that it is
// of.
void drawHolding(const Scene& scene, const Document& doc, const Frame& frame, const Holder& holder, Vec2 at,
                 double unit, Rgba tint = kWhite);

// Around all that the clip's points hold, from the character's position.
Rect heldReach(const Scene& scene, const Clip& clip);

}  // namespace flipsheet::ui
