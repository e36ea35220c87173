#pragma once

#include <cstddef>

namespace flipsheet::kit {

struct Caret {
    std::size_t offset = 0;  // in bytes
    // Where the direction changes, the clusters before and after an offset lie apart. It stands at one of
    // them.
    bool isAtClusterBefore = true;

    bool operator==(const Caret&) const = default;
};

}  // namespace flipsheet::kit
