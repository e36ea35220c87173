#include "core/model/draw_list.hpp"

#include "core/model/placement.hpp"

namespace flipsheet::inline model {

std::vector<DrawItem> drawList(const Document& doc, const Frame& frame) {
    const Sprite& sprite = doc.spriteOf(frame);
    return {{.sheet = sprite.sheet,
             .source = sprite.rect,
             .turn = sprite.turn,
             .flipX = frame.flipX,
             .flipY = frame.flipY,
             .place = placement(sprite, frame),
             .vanished = sprite.vanished}};
}

Image itemPicture(const Image& sheet, const DrawItem& item) {
    return framePicture(sheet, {.rect = item.source, .turn = item.turn},
                        {.flipX = item.flipX, .flipY = item.flipY});
}

}  // namespace flipsheet::inline model
