#pragma once

#include "app/ui/scene.hpp"

// What the clip list and the gallery have in common.
namespace flipsheet::ui {

bool isSelected(const Scene& scene, ClipId clip);
// "6 frames · 600 ms".
std::string summaryOf(const Scene& scene, const Clip& clip);
// Answers a click or a right click on a clip.
void pickClipBy(const Scene& scene, const Touch& touch, ClipId clip);
Change<std::string> renaming(const Scene& scene, ClipId clip);

}  // namespace flipsheet::ui
