#pragma once

#include "app/ui/scene.hpp"

// Clips shown side by side share a zoom, so that a character has one size in all of them.
namespace flipsheet::ui {

// Room for the art of any clip, but for those that would make all the others tiny.
Size usualArtSize(const Scene& scene, const std::vector<const Clip*>& clips);
// At the zoom that fits both `room` and the clip's own art.
void drawPlayingIn(const Scene& scene, const Clip& clip, Size room, const Area& area);

}  // namespace flipsheet::ui
