#pragma once

#include "core/formats/atlas_json/aseprite/source_frames.hpp"

namespace flipsheet::formats {

// Makes the sequences of a sheet that Aseprite exported, however it was split: one for each tag of each
// layer and drawing. Tells each region where the slices find it.
Status addAsepriteSequences(Atlas& atlas, const AsepriteLists& lists);

}  // namespace flipsheet::formats
