#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/base/path.hpp"

namespace flipsheet::project {

// Images of one folder whose names differ only in a number: run_1.png, run_2.png, run_10.png.
struct Series {
    std::string name{};                  // the rest of their name, or their folder's if that says nothing
    std::vector<std::size_t> members{};  // places in the list of images, by number
};

std::vector<Series> findSeries(const std::vector<Path>& images, std::size_t leastMembers = 2);

// The key is the same for all of a series, and for no other image. Both are empty for a name without a
// number.
std::string seriesKeyOf(const Path& image);
std::string seriesNameOf(const Path& image);

}  // namespace flipsheet::project
