#pragma once

#include <cstdint>
#include <vector>

#include "core/image/image.hpp"

namespace flipsheet {

// Where a sheet has art, a bit a pixel. Made once for an image, it keeps cutting quick during a drag.
class ArtMask {
public:
    // The image's background must already be transparent.
    explicit ArtMask(const Image& keyed);

    Size size() const { return size_; }

private:
    Size size_;
    std::vector<std::uint64_t> bits_;
};

}  // namespace flipsheet
