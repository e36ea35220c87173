#pragma once

#include <vector>

#include "core/formats/atlas_json/aseprite/source_frames.hpp"

namespace flipsheet::formats {

// Aseprite's command line packs several drawings into one sheet. It lists their tags and slices one after
// another, without saying whose they are.
struct Drawings {
    std::vector<int> ofTrack{};
    std::vector<int> lengths{};    // in frames, as far as the sheet shows
    std::vector<int> ofTag{};      // -1 for a tag of them all
    std::vector<int> listOfTag{};  // the same for tags that stand in one drawing's order
};

// Also shares out the atlas's slices, and warns of what had to be guessed.
Drawings findDrawings(Atlas& atlas, const SourceFrames& source, const std::vector<AnimationTag>& tags);

}  // namespace flipsheet::formats
