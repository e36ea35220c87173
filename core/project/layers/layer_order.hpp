#pragma once

#include "core/base/path.hpp"

namespace flipsheet::project {

// What a layer shows, from the back to the front.
enum class LayerKind {
    Shadow,
    Behind,
    Body,
    Face,
    Feet,
    Legs,
    Torso,
    Other,
    Belt,
    Arms,
    Cape,
    Beard,
    Hair,
    Hat,
    Shield,
    Weapon,
    Effect,
};

// By the words of its name or else of its folders, the nearest first, as far up as `within`.
LayerKind layerKindOf(const Path& image, const Path& within);

}  // namespace flipsheet::project
