#pragma once

#include "core/edit/update.hpp"

// An origin belongs to a sprite, so frames that show one picture with different origins have a sprite each.
// Such sprites, of one sheet and rectangle, are aliases: on the sheet they count as one.
namespace flipsheet::edit {

// Leaves the selected frames, and their live mirrors, with sprites that no other frame shows.
Document withOwnSprites(Document doc, const FrameSelection& selection);

// Those sprites, and then their aliases.
std::vector<SpriteId> withAliases(const Document& doc, std::vector<SpriteId> sprites);

// A sheet's sprites that have not vanished.
struct SheetSprites {
    std::vector<Sprite> distinct{};  // one for each rectangle: where there is a choice, that of a sliced clip
    std::vector<std::pair<Sprite, Sprite>> aliases{};  // each of the others, and the one that stands for it
};

SheetSprites spritesOnSheet(const Document& doc, SheetId sheet);

}  // namespace flipsheet::edit
