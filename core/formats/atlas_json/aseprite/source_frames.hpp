#pragma once

#include <string>
#include <vector>

#include "core/formats/common/atlas.hpp"

namespace flipsheet::formats {

// What the "meta" of an Aseprite sheet lists. Tags count the frames of a drawing, not the sheet's entries.
struct AsepriteLists {
    std::vector<AnimationTag> tags{};
    std::vector<std::string> layers{};
};

// The entries that show one layer, or one cell of the grid, of one drawing.
struct Track {
    std::string title{};
    std::string layer{};
    int cell = 0;
    int copy = 0;  // tells tracks apart whose names are the same
    std::vector<int> entries{};
    bool byTag = false;  // exported a tag at a time, so other tags may be absent
};

// Where a sheet's entries come from.
struct SourceFrames {
    std::vector<Track> tracks{};
    std::vector<int> frames{};  // of each entry
    std::vector<int> tags{};    // that each entry was exported for, or -1
    bool usualNames = false;
    std::vector<std::string> warnings{};
};

// Works it out from the entries' names and order. A region's `take` is its cell of the grid.
SourceFrames findSourceFrames(const std::vector<Region>& regions, const AsepriteLists& lists);

}  // namespace flipsheet::formats
