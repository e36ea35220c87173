#pragma once

#include "app/ui/scene.hpp"
#include "app/ui/window/notices.hpp"

namespace flipsheet::ui {

// Lays a project's panes out between their splitters, and draws them.
void drawWorkbench(const Scene& scene, Area area, Notices& notices);

}  // namespace flipsheet::ui
