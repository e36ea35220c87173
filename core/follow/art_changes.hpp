#pragma once

#include <string>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::follow {

struct ArtChanges {
    std::vector<SpriteId> moved{};  // or scaled, or restored
    std::vector<SpriteId> retouched{};
    std::vector<SpriteId> added{};
    std::vector<SpriteId> vanished{};
    std::vector<SpriteId> retimed{};  // by their animated file
    // When an earlier image returns, the sprites that came after it: those removed, and those that stay as
    // vanished because they have been tuned. Neither is a sign of wrong art.
    std::vector<SpriteId> removed{};
    std::vector<SpriteId> leftOver{};
    double scale = 1;
    bool returned = false;  // to an earlier image
    bool flipped = false;   // the new art is the old turned over, which is why its pictures have vanished

    bool empty() const;
    // Adds those of another sheet.
    void add(const ArtChanges& more);
};

// "2 frames added, 5 moved", "8 frames scaled 2×".
std::string describe(const ArtChanges& changes);

// Fills the lists with what has become of a sheet's sprites, given the other members.
ArtChanges listChanges(const Document& before, const Document& after, SheetId sheet, ArtChanges changes);

}  // namespace flipsheet::follow
