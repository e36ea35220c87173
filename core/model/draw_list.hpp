#pragma once

#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::inline model {

// One rectangle of a sheet: turned upright, then flipped, then put in its place.
struct DrawItem {
    SheetId sheet{};
    Rect source{};
    Turn turn = Turn::None;  // as it is stored
    bool flipX = false, flipY = false;
    Rect place{};           // from the character's position
    bool vanished = false;  // the art has since left `source`

    bool operator==(const DrawItem&) const = default;
};

// What a frame shows, from the back to the front. The preview, thumbnails, the stage and exported pictures
// draw this and nothing else.
std::vector<DrawItem> drawList(const Document& doc, const Frame& frame);

// The pixels that fill the item's place.
Image itemPicture(const Image& sheet, const DrawItem& item);

}  // namespace flipsheet::inline model
