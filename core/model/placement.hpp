#pragma once

#include "core/model/document.hpp"

namespace flipsheet::inline model {

// Where a frame is drawn, from the character's position: origin, flips and offset applied, and
// snapped to whole pixels. drawList() and every baked export agree because both ask here.

// The stored pixels, upright.
Rect placement(const Sprite& sprite, const Frame& frame);

// The picture before any trimming.
Rect untrimmedPlacement(const Sprite& sprite, const Frame& frame);

// The union of the clip's untrimmed frames.
Rect clipCanvas(const Document& doc, const Clip& clip);

// The pixels that fill placement(): cut from the sheet, turned upright and flipped.
Image framePicture(const Image& sheet, const Sprite& sprite, const Frame& frame);

}  // namespace flipsheet::inline model
