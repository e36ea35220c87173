#pragma once

#include "app/ui/scene.hpp"

namespace flipsheet::ui {

// Lays a project's panes out between their splitters, and draws them. Gives the area over which notices
// float.
Area drawWorkbench(const Scene& scene, Area area);

}  // namespace flipsheet::ui
