#pragma once

#include <cstdint>

#include "core/image/image.hpp"

namespace flipsheet::inline image {

// Counts of the pixels that are not wholly transparent.
struct SharedCover {
    std::int64_t first = 0, second = 0, both = 0;

    // 1 for the same outline, 0 for art that does not meet.
    double likeness() const {
        return both == 0 ? 0 : static_cast<double>(both) / static_cast<double>(first + second - both);
    }
};

// The images must be of one size.
SharedCover sharedCover(const Image& first, const Image& second);

}  // namespace flipsheet::inline image
