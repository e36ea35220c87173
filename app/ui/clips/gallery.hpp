#pragma once

#include <functional>
#include <utility>

#include "app/ui/scene.hpp"

// What the galleries of clips and of variants share.
namespace flipsheet::ui {

// Calls `draw` for each card that can be seen.
void layOutGallery(Ui& ui, const Area& area, int count, const std::function<void(int, const Area&)>& draw);

// Where the character's position lies, and the size of a pixel, when `bounds` fits the area.
std::pair<Vec2, double> placeThumbnail(const Ui& ui, const Rect& bounds, const Area& area);

// Gives the room for its picture.
Area drawGalleryCard(const Scene& scene, const Area& card, const Touch& touch, std::string_view title,
                     std::string_view summary, bool isChosen);

}  // namespace flipsheet::ui
