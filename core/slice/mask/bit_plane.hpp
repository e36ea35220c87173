#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/geometry.hpp"

namespace flipsheet::slice {

// A bit a pixel. Rectangles may reach outside it, where nothing is set. A word holds 64 pixels of a row, and
// the word below it comes next, so that a sprite's rows lie together and can be taken several at a time.
class BitPlane {
public:
    explicit BitPlane(Size size);

    Size size() const { return size_; }

    // These take a place within the plane.
    std::uint64_t& wordAt(int x, int y) { return words_[(x >> 6) * stride_ + y]; }
    const std::uint64_t& wordAt(int x, int y) const { return words_[(x >> 6) * stride_ + y]; }
    void set(int x, int y) { wordAt(x, y) |= std::uint64_t{1} << (x & 63); }
    bool at(int x, int y) const { return (wordAt(x, y) >> (x & 63) & 1) != 0; }
    // Up to 64 pixels from x on and before `end`, the leftmost in the lowest bit.
    std::uint64_t span(int x, int end, int y) const {
        const std::uint64_t bits = wordAt(x, y) >> (x & 63) | wordAt(x + 64, y) << 1 << (63 - (x & 63));
        return end - x >= 64 ? bits : bits & ((std::uint64_t{1} << (end - x)) - 1);
    }

    bool any(const Rect& part) const;
    int count(const Rect& part) const;
    // The box around what is set within `part`; empty if nothing is.
    Rect bounds(const Rect& part) const;
    // How many are set in each column, or each row, of a part that lies within the plane.
    std::vector<int> columnCounts(const Rect& part) const;
    std::vector<int> rowCounts(const Rect& part) const;

    // Such a part as one row, which is set in each column that has anything set.
    BitPlane flattened(const Rect& part) const;

    void clear(const Rect& part);

private:
    Size size_;
    // There is a spare row and a spare column of words, so reading needs no check. An odd number of cache
    // lines keeps the words of a row from evicting one another.
    std::ptrdiff_t stride_;
    std::vector<std::uint64_t> words_;
};

// How many pixels are set in both parts when the corner of `b` is laid at `shift` from that of `a`.
// Each part lies within its plane.
int commonPixels(const BitPlane& planeA, const Rect& a, const BitPlane& planeB, const Rect& b, Point shift);

}  // namespace flipsheet::slice
