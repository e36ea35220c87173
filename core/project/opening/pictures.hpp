#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/project/open.hpp"

namespace flipsheet::project {

// What one definition, one sheet or one series of numbered images adds to the document.
struct Part {
    std::size_t order = 0;  // its place among the inputs
    Document doc{};
    std::optional<slice::Detection> detection{};  // of a sheet that was sliced
    std::optional<OpenedSource> source{};         // of what can be read again
};

// One clip with a frame for each sheet, which needs only its path, size and keying.
Document seriesOf(const std::string& name, std::vector<Sheet> sheets);

// Slices the images, each of which must load. A part's `order` is its first image's place in the list.
Result<std::vector<Part>> openPictures(const std::vector<Path>& paths, const SliceChoices& choices,
                                       ImageCache& images, Progress& progress);

}  // namespace flipsheet::project
