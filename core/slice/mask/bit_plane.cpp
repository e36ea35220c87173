#include "core/slice/mask/bit_plane.hpp"

#include <array>
#include <bit>

#include "core/base/yield.hpp"
#include "core/image/simd.hpp"
#include "core/image/vector_choice.hpp"

namespace flipsheet::slice {
namespace {

using TwoRows = std::uint64_t __attribute__((vector_size(16)));

// The first 64 columns of a part of a plane, or all if it has fewer. Rows count from its top.
class Strip {
public:
    Strip(const BitPlane& plane, Point corner, int width)
        : first_(&plane.wordAt(corner.x, corner.y)),
          second_(&plane.wordAt(corner.x + 64, corner.y)),
          shift_(corner.x & 63),
          mask_(width >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << width) - 1) {}

    std::uint64_t row(int y) const { return joined(first_[y], second_[y]); }
    TwoRows rows(int y) const {
        return joined(simd::load<TwoRows>(first_ + y), simd::load<TwoRows>(second_ + y));
    }

private:
    template <class Bits>
    Bits joined(Bits first, Bits second) const {
        return (first >> shift_ | second << 1 << (63 - shift_)) & mask_;
    }

    const std::uint64_t *first_, *second_;
    int shift_;
    std::uint64_t mask_;
};

// Visits what `rows` gives for every second row from `begin` on, without the row at `end`.
inline void forEachTwoRows(int begin, int end, const auto& rows, const auto& visit) {
    int y = begin;
    for (; y + 1 < end; y += 2) visit(rows(y));
    if (y < end) visit(rows(y) & TwoRows{~std::uint64_t{0}, 0});
}

inline std::uint64_t filledColumns(const Strip& strip, int begin, int end) {
    TwoRows filled{};
    forEachTwoRows(begin, end, [&](int y) { return strip.rows(y); }, [&](TwoRows bits) { filled |= bits; });
    return filled[0] | filled[1];
}

constexpr std::uint64_t kEachByte = 0x0101'0101'0101'0101U;

inline TwoRows countsByByte(TwoRows bits) {
    bits -= (bits >> 1) & 0x55 * kEachByte;
    bits = (bits & 0x33 * kEachByte) + ((bits >> 2) & 0x33 * kEachByte);
    return (bits + (bits >> 4)) & 0x0F * kEachByte;
}

inline int countByBytes(int height, const auto& rows) {
    constexpr int kRowsInByte = 2 * (255 / 8);
    constexpr std::uint64_t kEachPair = 0x0001'0001'0001'0001U;
    int total = 0;
    for (int top = 0; top < height; top += kRowsInByte) {
        TwoRows bytes{};
        forEachTwoRows(top, std::min(top + kRowsInByte, height), rows,
                       [&](TwoRows bits) { bytes += countsByByte(bits); });
        const TwoRows pairs = (bytes & 0xFF * kEachPair) + (bytes >> 8 & 0xFF * kEachPair);
        total += static_cast<int>((pairs[0] + pairs[1]) * kEachPair >> 48);
    }
    return total;
}

// With AVX2 comes an instruction that counts a word's bits.
inline int countInRows(int height, const auto& rows) {
    mayYield();
    if (!simd::usesAvx2()) return countByBytes(height, rows);
    return simd::withBestVectors([&] {
        int total = 0;
        forEachTwoRows(0, height, rows,
                       [&](TwoRows bits) { total += std::popcount(bits[0]) + std::popcount(bits[1]); });
        return total;
    });
}

// Counts in four bits a column until those could overflow, and then in bytes, which hold 255 rows.
void addColumnCounts(const Strip& strip, int begin, int end, int* counts, int width) {
    constexpr int kRowsInNibble = 2 * 15;
    std::array<TwoRows, 8> bytes{};  // column x is in byte x / 8 of the entry x % 8
    for (int top = begin; top < end; top += kRowsInNibble) {
        std::array<TwoRows, 4> nibbles{};
        forEachTwoRows(
            top, std::min(top + kRowsInNibble, end), [&](int y) { return strip.rows(y); },
            [&](TwoRows bits) {
#pragma GCC unroll 4
                for (int i = 0; i < 4; ++i) nibbles[i] += bits >> i & 0x11 * kEachByte;
            });
#pragma GCC unroll 4
        for (int i = 0; i < 4; ++i) {
            bytes[i] += nibbles[i] & 0x0F * kEachByte;
            bytes[i + 4] += nibbles[i] >> 4 & 0x0F * kEachByte;
        }
    }
    for (int first = 0; first < 8; ++first) {
        std::uint64_t sums = bytes[first][0] + bytes[first][1];
        for (int x = first; x < width; x += 8, sums >>= 8) counts[x] += static_cast<int>(sums & 0xFF);
    }
}

}  // namespace

BitPlane::BitPlane(Size size) : size_(size), stride_(static_cast<std::ptrdiff_t>((size.h / 8 + 1) | 1) * 8) {
    constexpr std::size_t kWordsAtOnce = 1 << 14;
    const std::size_t count = static_cast<std::size_t>(stride_) * (size.w / 64 + 2);
    words_.reserve(count);
    for (; words_.size() + kWordsAtOnce < count; mayYield()) words_.resize(words_.size() + kWordsAtOnce);
    words_.resize(count);
}

bool BitPlane::any(const Rect& part) const {
    constexpr int kRowsAtOnce = 16;
    const Rect area = intersect(part, rectOf(size_));
    for (int x = area.x; x < area.right(); x += 64) {
        const Strip strip(*this, {x, area.y}, area.right() - x);
        // Art is likeliest in the middle.
        if (strip.row(area.h / 2) != 0) return true;
        for (int top = 0; top < area.h; top += kRowsAtOnce)
            if (filledColumns(strip, top, std::min(top + kRowsAtOnce, area.h)) != 0) return true;
    }
    return false;
}

int BitPlane::count(const Rect& part) const {
    const Rect area = intersect(part, rectOf(size_));
    int total = 0;
    for (int x = area.x; x < area.right(); x += 64) {
        const Strip strip(*this, {x, area.y}, area.right() - x);
        total += countInRows(area.h, [&](int y) { return strip.rows(y); });
    }
    return total;
}

Rect BitPlane::bounds(const Rect& part) const {
    const Rect area = intersect(part, rectOf(size_));
    int left = area.right(), right = area.x, top = area.h, bottom = 0;
    for (int x = area.x; x < area.right(); x += 64) {
        const Strip strip(*this, {x, area.y}, area.right() - x);
        const std::uint64_t columns = filledColumns(strip, 0, area.h);
        if (columns == 0) continue;
        left = std::min(left, x + std::countr_zero(columns));
        right = x + 64 - std::countl_zero(columns);
        int first = 0, end = area.h;
        while (first < top && strip.row(first) == 0) ++first;
        while (end > bottom && strip.row(end - 1) == 0) --end;
        top = first;
        bottom = end;
    }
    return left < right ? rectFromEdges(left, area.y + top, right, area.y + bottom) : Rect{};
}

std::vector<int> BitPlane::columnCounts(const Rect& part) const {
    constexpr int kRowsAtOnce = 240;
    std::vector<int> counts(part.w);
    for (int x = 0; x < part.w; x += 64) {
        const Strip strip(*this, {part.x + x, part.y}, part.w - x);
        mayYield();
        simd::withBestVectors([&] {
            for (int top = 0; top < part.h; top += kRowsAtOnce)
                addColumnCounts(strip, top, std::min(top + kRowsAtOnce, part.h), &counts[x],
                                std::min(part.w - x, 64));
        });
    }
    return counts;
}

std::vector<int> BitPlane::rowCounts(const Rect& part) const {
    std::vector<int> counts(part.h);
    for (int x = 0; x < part.w; x += 64) {
        const Strip strip(*this, {part.x + x, part.y}, part.w - x);
        mayYield();
        simd::withBestVectors([&] {
            for (int y = 0; y < part.h; ++y) counts[y] += std::popcount(strip.row(y));
        });
    }
    return counts;
}

BitPlane BitPlane::flattened(const Rect& part) const {
    BitPlane line({part.w, 1});
    for (int x = 0; x < part.w; x += 64)
        line.wordAt(x, 0) = filledColumns(Strip(*this, {part.x + x, part.y}, part.w - x), 0, part.h);
    return line;
}

void BitPlane::clear(const Rect& part) {
    const Rect area = intersect(part, rectOf(size_));
    for (int x = area.x; x < area.right(); x = (x | 63) + 1) {
        const int end = std::min(area.right(), (x | 63) + 1);
        for (int y = area.y; y < area.bottom(); ++y) wordAt(x, y) ^= span(x, end, y) << (x & 63);
    }
}

int commonPixels(const BitPlane& planeA, const Rect& a, const BitPlane& planeB, const Rect& b, Point shift) {
    const Point toB = b.corner() - a.corner() - shift;
    const Rect area = intersect(a, {a.x + shift.x, a.y + shift.y, b.w, b.h});
    int total = 0;
    for (Point corner = area.corner(); corner.x < area.right(); corner.x += 64) {
        const Strip ofA(planeA, corner, area.right() - corner.x), ofB(planeB, corner + toB, 64);
        total += countInRows(area.h, [&](int y) { return ofA.rows(y) & ofB.rows(y); });
    }
    return total;
}

}  // namespace flipsheet::slice
