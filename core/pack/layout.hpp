#pragma once

#include <vector>

#include "core/base/geometry.hpp"
#include "core/model/export_target.hpp"

namespace flipsheet::pack {

struct PagePlace {
    int page = 0;
    Point at{};
};

struct PageLayout {
    std::vector<Size> pages{};
    std::vector<PagePlace> places{};  // one for each size, in the order given
};

// The longest side that a page may have.
int largestPageSide(const PackSettings& settings);

// Finds room for rectangles, their padding apart. Each must fit on a page, and for a grid or a
// strip all must be the same size.
PageLayout layOutPages(const std::vector<Size>& sizes, const PackSettings& settings);

}  // namespace flipsheet::pack
