#include "core/model/placement.hpp"

#include <cmath>

namespace flipsheet::inline model {
namespace {

int snappedCorner(int offset, double origin, int length, bool flipped) {
    return offset + static_cast<int>(std::floor(0.5 - (flipped ? length - origin : origin)));
}

Image turnedUpright(const Image& stored, Turn turn) {
    Image upright({stored.height(), stored.width()});
    for (int y = 0; y < upright.height(); ++y)
        for (int x = 0; x < upright.width(); ++x)
            upright.at(x, y) = turn == Turn::Clockwise ? stored.at(stored.width() - 1 - y, x)
                                                       : stored.at(y, stored.height() - 1 - x);
    return upright;
}

}  // namespace

Rect placement(const Sprite& sprite, const Frame& frame) {
    const Size size = sprite.uprightSize();
    return {snappedCorner(frame.offset.x, sprite.origin.x, size.w, frame.flipX),
            snappedCorner(frame.offset.y, sprite.origin.y, size.h, frame.flipY), size.w, size.h};
}

Rect untrimmedPlacement(const Sprite& sprite, const Frame& frame) {
    const Rect placed = placement(sprite, frame);
    const Rect& full = sprite.untrimmed;
    if (full.empty()) return placed;
    return {frame.flipX ? placed.right() - full.right() : placed.x + full.x,
            frame.flipY ? placed.bottom() - full.bottom() : placed.y + full.y, full.w, full.h};
}

Rect clipCanvas(const Document& doc, const Clip& clip) {
    Rect canvas;
    for (const Frame& frame : clip.frames)
        canvas = unite(canvas, untrimmedPlacement(doc.spriteOf(frame), frame));
    return canvas;
}

Image framePicture(const Image& sheet, const Sprite& sprite, const Frame& frame) {
    Image picture = sheet.crop(sprite.rect);
    if (sprite.turn != Turn::None) picture = turnedUpright(picture, sprite.turn);
    const int width = picture.width();
    const int height = picture.height();
    if (frame.flipX)
        for (int y = 0; y < height; ++y) std::reverse(picture.row(y), picture.row(y) + width);
    if (frame.flipY)
        for (int y = 0; y < height / 2; ++y)
            std::swap_ranges(picture.row(y), picture.row(y) + width, picture.row(height - 1 - y));
    return picture;
}

}  // namespace flipsheet::inline model
