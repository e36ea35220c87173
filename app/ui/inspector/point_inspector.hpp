#pragma once

#include "app/kit/form.hpp"
#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// Its name and place, which are this frame's; its angle and depth, in all selected frames; and what it holds.
void inspectPoint(const Scene& scene, Form& form, const Frame& frame, int index);

}  // namespace flipsheet::ui
