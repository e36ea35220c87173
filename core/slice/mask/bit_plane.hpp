#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/geometry.hpp"

namespace flipsheet::slice {

// std::popcount is a library call unless the build targets a particular processor.
constexpr int countBits(std::uint64_t bits) {
    bits -= (bits >> 1) & 0x5555'5555'5555'5555U;
    bits = (bits & 0x3333'3333'3333'3333U) + ((bits >> 2) & 0x3333'3333'3333'3333U);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f'0f0f'0f0f'0f0fU) * 0x0101'0101'0101'0101U) >> 56);
}

// A bit a pixel. Rectangles may reach outside it, where nothing is set.
class BitPlane {
public:
    explicit BitPlane(Size size)
        : size_(size), stride_(size.w / 64 + 2), words_(static_cast<std::size_t>(stride_) * size.h) {}

    Size size() const { return size_; }
    std::uint64_t* row(int y) { return words_.data() + static_cast<std::ptrdiff_t>(y) * stride_; }
    const std::uint64_t* row(int y) const { return words_.data() + static_cast<std::ptrdiff_t>(y) * stride_; }

    // These three take a place within the plane.
    void set(int x, int y) { row(y)[x >> 6] |= std::uint64_t{1} << (x & 63); }
    bool at(int x, int y) const { return (row(y)[x >> 6] >> (x & 63) & 1) != 0; }
    // Up to 64 pixels from x on and before `end`, the leftmost in the lowest bit.
    std::uint64_t span(int x, int end, int y) const {
        const std::uint64_t* word = row(y) + (x >> 6);
        const std::uint64_t bits = word[0] >> (x & 63) | word[1] << 1 << (63 - (x & 63));
        return end - x >= 64 ? bits : bits & ((std::uint64_t{1} << (end - x)) - 1);
    }

    bool any(const Rect& part) const;
    int count(const Rect& part) const;
    // The box around what is set within `part`; empty if nothing is.
    Rect bounds(const Rect& part) const;
    // How many are set in each column, or each row, of a part that lies within the plane.
    std::vector<int> columnCounts(const Rect& part) const;
    std::vector<int> rowCounts(const Rect& part) const;

    void clear(const Rect& part);

private:
    Size size_;
    int stride_;  // with a spare word, so that span() needs no check
    std::vector<std::uint64_t> words_;
};

// How many pixels are set in both parts when the corner of `b` is laid at `shift` from that of `a`.
// Each part lies within its plane.
int commonPixels(const BitPlane& planeA, const Rect& a, const BitPlane& planeB, const Rect& b, Point shift);

}  // namespace flipsheet::slice
