#pragma once

#include <optional>

#include "core/follow/source/reading.hpp"

namespace flipsheet::follow {

// Links a project to a source that it has no memory of, which becomes the last of its sources. Nothing tells
// the user's changes from the source's, so every value and grouping that differs counts as the user's.
// Merging then brings the pictures to their new places, and adds and drops frames. Gives nothing if no frame
// that is not linked yet comes from that source. `members` are the project's images that are named like a
// series.
std::optional<Document> adoptSource(Document doc, const Reading& now, const std::vector<Path>& members = {});

}  // namespace flipsheet::follow
