#include "core/slice/mask/bit_plane.hpp"

#include <bit>

namespace flipsheet::slice {

bool BitPlane::any(const Rect& part) const {
    const Rect area = intersect(part, rectOf(size_));
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); x += 64)
            if (span(x, area.right(), y) != 0) return true;
    return false;
}

int BitPlane::count(const Rect& part) const {
    const Rect area = intersect(part, rectOf(size_));
    int total = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); x += 64) total += countBits(span(x, area.right(), y));
    return total;
}

Rect BitPlane::bounds(const Rect& part) const {
    const Rect area = intersect(part, rectOf(size_));
    Rect box;
    for (int x = area.x; x < area.right(); x += 64) {
        std::uint64_t columns = 0;
        int top = area.bottom(), bottom = area.y;
        for (int y = area.y; y < area.bottom(); ++y) {
            const std::uint64_t bits = span(x, area.right(), y);
            if (bits == 0) continue;
            columns |= bits;
            top = std::min(top, y);
            bottom = y + 1;
        }
        if (columns == 0) continue;
        const int left = x + std::countr_zero(columns), right = x + 64 - std::countl_zero(columns);
        box = unite(box, rectFromEdges(left, top, right, bottom));
    }
    return box;
}

std::vector<int> BitPlane::columnCounts(const Rect& part) const {
    // Only the ends of each run are marked, then summed.
    std::vector<int> counts(part.w + 1);
    for (int y = part.y; y < part.bottom(); ++y) {
        std::uint64_t carry = 0;
        for (int x = part.x; x < part.right(); x += 64) {
            const std::uint64_t bits = span(x, part.right(), y);
            for (std::uint64_t ends = bits ^ (bits << 1 | carry); ends != 0; ends &= ends - 1) {
                const int bit = std::countr_zero(ends);
                counts[x - part.x + bit] += (bits >> bit & 1) != 0 ? 1 : -1;
            }
            carry = bits >> 63;
        }
    }
    counts.pop_back();
    for (int x = 1; x < part.w; ++x) counts[x] += counts[x - 1];
    return counts;
}

std::vector<int> BitPlane::rowCounts(const Rect& part) const {
    std::vector<int> counts(part.h);
    for (int x = part.x; x < part.right(); x += 64)
        for (int y = 0; y < part.h; ++y) counts[y] += countBits(span(x, part.right(), part.y + y));
    return counts;
}

void BitPlane::clear(const Rect& part) {
    const Rect area = intersect(part, rectOf(size_));
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x = (x | 63) + 1) {
            const int end = std::min(area.right(), (x | 63) + 1);
            row(y)[x >> 6] ^= span(x, end, y) << (x & 63);
        }
    }
}

int commonPixels(const BitPlane& planeA, const Rect& a, const BitPlane& planeB, const Rect& b, Point shift) {
    const Point toB = b.corner() - a.corner() - shift;
    const Rect area = intersect(a, {a.x + shift.x, a.y + shift.y, b.w, b.h});
    int total = 0;
    for (int y = area.y; y < area.bottom(); ++y)
        for (int x = area.x; x < area.right(); x += 64)
            total +=
                countBits(planeA.span(x, area.right(), y) & planeB.span(x + toB.x, b.right(), y + toB.y));
    return total;
}

}  // namespace flipsheet::slice
