#pragma once

#include "core/image/layered/stack/stack.hpp"

namespace flipsheet::inline image::krita {

inline constexpr std::string_view kTypeName = "Krita";

// Of four bytes, blue first; or of one, which is alpha. Clear for any other.
Rgba pixelOf(std::string_view stored);

// The part of a layer's or a mask's tiles that lies on the canvas. `blank` stands where there is no tile.
Result<stack::Piece> readTiles(std::string_view stored, Point offset, Size canvas, Rgba blank);

}  // namespace flipsheet::inline image::krita
