#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/slice/looks.hpp"

namespace flipsheet::slice {

// A sheet's frames at the same few hundred places, a byte for each colour. They only tell whether pixels are
// the same, but so quickly that every frame can be compared with every other.
class Miniatures {
public:
    enum class Part { Head, Trunk, Legs, Whole };

    Miniatures(const ArtMask& art, const std::vector<Look>& looks);

    // Each is the share of pixels that differ: 0 for copies, and 1 or more for nothing in common.
    double inPlace(int a, int b, Part part = Part::Whole) const;
    double byHeads(int a, int b) const { return byHeads_.difference(a, byHeads_, b, 0, byHeads_.rows()); }
    double mirrored(int a, int b) const { return byHeads_.difference(a, mirrored_, b, 0, byHeads_.rows()); }

private:
    // One miniature of each frame.
    class Stack {
    public:
        Stack() = default;
        // `canvas` lies around each frame's anchor. With a `facing` of -1, it is read from right to left.
        Stack(const ArtMask& art, const std::vector<Look>& looks, const std::vector<Point>& anchors,
              const Rect& canvas, int facing);

        int rows() const { return rows_; }
        int rowAt(int y) const { return std::clamp((y - top_ + step_ / 2) / step_, 0, rows_); }
        double difference(int frame, const Stack& others, int other, int firstRow, int endRow) const;

    private:
        std::size_t startOf(int frame, int row) const {
            return static_cast<std::size_t>(frame * rows_ + row) * stride_;
        }
        int countIn(int frame, int firstRow, int endRow) const {
            return artBefore_[frame * rows_ + endRow] - artBefore_[frame * rows_ + firstRow];
        }

        int top_ = 0, step_ = 1, rows_ = 0, stride_ = 0;
        std::vector<std::uint8_t> codes_;
        std::vector<int> artBefore_{0};  // each row, and after the last
    };

    Stack inPlace_, byHeads_, mirrored_;
    std::array<int, 4> partRows_{};
};

}  // namespace flipsheet::slice
