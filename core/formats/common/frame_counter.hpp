#pragma once

#include <string_view>
#include <vector>

namespace flipsheet::formats {

// The number that counts frames in a name without its image ending.
struct FrameCounter {
    std::size_t at = 0;
    std::size_t length = 0;   // 0 if there is none
    bool restVaries = false;  // later numbers change with it, and say nothing of the clip
};

// Names that differ only in their numbers get the same one of them: mostly the last that changes. A size,
// a scale or a version comes after any other, and a folder's number never counts.
std::vector<FrameCounter> findFrameCounters(const std::vector<std::string_view>& stems);

}  // namespace flipsheet::formats
