#pragma once

#include "app/ui/scene.hpp"

// Points as the preview draws them, and the handle that turns the selected one.
namespace flipsheet::ui {

void drawPoints(Ui& ui, const Canvas& canvas, const Frame& shown, edit::Marker selected, bool isEditable);

// Turns the points of its name in all selected frames.
void turnPoint(const Scene& scene, const Canvas& canvas, const Frame& shown, const NamedPoint& point);

}  // namespace flipsheet::ui
