#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/atlas_json/aseprite/entry_names.hpp"
#include "core/formats/atlas_json/aseprite/source_frames.hpp"

namespace flipsheet::formats {

struct TaggedNames : EntryNames {
    std::map<std::string, std::vector<int>> tagsCalled{};  // by the name that entries have for them
};

// The ways in which the entries may name the tags, the likeliest first; none if they name no tag.
std::vector<TaggedNames> readTaggedNames(const std::vector<Region>& regions, const AsepriteLists& lists);

}  // namespace flipsheet::formats
