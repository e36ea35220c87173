#pragma once

#include <flipsheet/facing.hpp>
#include <flipsheet/schedule.hpp>

#include <algorithm>
#include <string>
#include <vector>

namespace flipsheet::slice {

// Indexes of slices, one list a clip, in playing order.
using Groups = std::vector<std::vector<int>>;

// Whether a clip plays its frames in another order than the sheet's.
inline bool reorders(const Groups& clips) {
    return !std::ranges::all_of(clips, std::ranges::is_sorted);
}

// What a layout knows of one clip.
struct ClipRole {
    std::string action{};  // "walk"; empty where only the facing is known
    int block = 0;         // from 1, where the sheet has several characters or unknown actions
    Facing facing = Facing::None;
    Mode mode = Mode::Loop;

    bool operator==(const ClipRole&) const = default;
};

// A way to make clips of a sheet's frames.
struct Layout {
    std::string title{};  // "RPG Maker", "A clip a row"
    Groups groups{};
    std::vector<ClipRole> roles{};  // one a group if the layout is a known one, else none

    bool isKnown() const { return !roles.empty(); }
    void add(std::vector<int> frames, ClipRole role) {
        if (frames.empty()) return;
        groups.push_back(std::move(frames));
        roles.push_back(std::move(role));
    }
};

}  // namespace flipsheet::slice
