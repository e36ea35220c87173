#pragma once

#include <optional>
#include <vector>

#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {

// The sprite at or just beside a point, with the pieces within `mergeDistance` of it.
std::optional<Rect> spriteAt(const ArtMask& art, Point point, int mergeDistance);

// The pictures within one rectangle: its separate pieces or, if they touch, cuts at the thinnest places.
std::vector<Rect> splitPictures(const ArtMask& art, const Rect& rect);

struct Flaws {
    std::vector<Rect> uncovered{};  // art that no frame covers
    std::vector<Rect> severed{};    // stretches of a frame's edge that run through art
};

Flaws findFlaws(const ArtMask& art, const std::vector<Rect>& frames, const std::vector<Rect>& excluded);

}  // namespace flipsheet::slice
