#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/formats/common/atlas.hpp"

namespace flipsheet::formats {

// What Aseprite made an entry's name of. Its usual format is "{title} ({layer}) #{tag} {frame}.{extension}",
// with only the parts that the export needs, but the user may give any other.
struct EntryName {
    std::string title{};  // whatever is none of the other parts
    std::string layer{};
    std::string tag{};
    std::optional<int> counter{};
};

struct EntryNames {
    std::vector<EntryName> entries{};
    bool usual = false;      // they look like the usual format
    bool marksTags = false;  // with its "#", which leaves no doubt
};

using KnownNames = std::unordered_set<std::string_view>;

// Tags are found only if they are known, and so are layers that stand outside brackets.
EntryNames readEntryNames(const std::vector<Region>& regions, const KnownNames& tags,
                          const KnownNames& layers);

}  // namespace flipsheet::formats
