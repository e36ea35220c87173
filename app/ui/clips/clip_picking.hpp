#pragma once

#include "app/ui/scene.hpp"

// What the clip list and the gallery have in common.
namespace flipsheet::ui {

bool isSelected(const Scene& scene, ClipId clip);
// "6 frames · 600 ms". From `secondsFrom` on, the length is in seconds, which is shorter.
std::string summaryOf(const Scene& scene, const Clip& clip, double secondsFrom = 10);
// Answers a click or a right click on a clip.
void pickClipBy(const Scene& scene, const Touch& touch, ClipId clip);
Change<std::string> renaming(const Scene& scene, ClipId clip);

}  // namespace flipsheet::ui
