#pragma once

#include "core/base/limits.hpp"
#include "core/image/layered/stack/stack.hpp"

namespace flipsheet::inline image::stack {

// A node that is to be drawn, with those of its members that are.
struct Shown {
    const Node* node = nullptr;
    const Node* base = nullptr;  // what it is clipped to
    std::vector<Shown> members{};
};

// Whether the group's members can be drawn straight onto what lies below it.
bool isMereFolder(const Node& group);

// Draws frames, until it has done more work than any real file needs.
class Painter {
public:
    explicit Painter(Size canvas) : canvas_(canvas) {}

    Result<Image> paint(std::span<const Shown> layers, std::size_t frame);

private:
    // `used` grows by what is drawn.
    Status drawAll(Piece& target, Rect& used, std::span<const Shown> layers);
    Result<Piece> pieceOf(const Shown& shown);

    Size canvas_;
    std::size_t frame_ = 0;
    std::int64_t pixelsLeft_ = std::int64_t{16} * kMaxImageSide * kMaxImageSide;
};

}  // namespace flipsheet::inline image::stack
