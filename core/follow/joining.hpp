#pragma once

#include <unordered_map>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::follow {

struct LineMember {
    SpriteId sprite{};
    bool added = false;
    bool startsRow = false;  // of a line that wraps
};

// The sprites of one row of the new art, or of rows that continue one another.
using SpriteLine = std::vector<LineMember>;

// A clip that played its row in order plays it in the row's new order. `ranks` give the old one.
Document followNewOrder(Document doc, const std::vector<SpriteLine>& lines,
                        const std::unordered_map<SpriteId, int>& ranks);

// Gives each added sprite a frame beside its neighbour's. A line of nothing else becomes a clip.
Document joinAddedSprites(Document doc, SheetId sheet, const std::vector<SpriteLine>& lines);

}  // namespace flipsheet::follow
