#pragma once

#include <vector>

#include "core/image/image.hpp"

namespace flipsheet::slice {

enum class Alignment { Feet, Centre, Neighbour };

struct SheetPicture {
    const Image* sheet = nullptr;  // with its background removed
    Rect rect{};
};

// Steady whole-pixel origins for a clip's pictures, each from its rectangle's corner. With
// `keepHeight`, a picture that the artist drew above its row's ground stays that far above it.
std::vector<Vec2> alignOrigins(const std::vector<SheetPicture>& pictures, Alignment alignment,
                               bool keepHeight);

}  // namespace flipsheet::slice
