#pragma once

#include <atomic>

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Asks memory for every `step`th row of a narrow box at once. The processor would wait for each in turn.
inline void prefetchRows(const Rgba* pixels, int width, const Rect& box, int step = 1) {
    constexpr int kPixelsInLine = 16, kMostLines = 16, kMostRows = 256;
    if (box.w > kPixelsInLine * kMostLines || box.h > kMostRows * step) return;
    // GCC drops the calls of a function that only prefetches.
    std::atomic_signal_fence(std::memory_order_seq_cst);
    for (int y = box.y; y < box.bottom(); y += step) {
        const Rgba* row = pixels + static_cast<std::ptrdiff_t>(y) * width;
        for (int x = box.x; x < box.right(); x += kPixelsInLine) __builtin_prefetch(row + x);
        __builtin_prefetch(row + box.right() - 1);
    }
}

inline void prefetchRows(const Image& image, const Rect& box) {
    if (!box.empty()) prefetchRows(image.row(0), image.width(), box);
}

}  // namespace flipsheet::inline image
