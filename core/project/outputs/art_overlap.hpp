#pragma once

#include <cstdint>
#include <unordered_set>

#include "core/image/image.hpp"

namespace flipsheet::project {

// Tells whether images hold the same art however it is packed or enlarged, by the colours along each
// horizontal run of visible pixels.
class ArtRuns {
public:
    void add(const Image& image);
    // From 0 to 1.
    double shareFoundIn(const ArtRuns& other) const;

private:
    std::unordered_set<std::uint64_t> runs_;
};

}  // namespace flipsheet::project
