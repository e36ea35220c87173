#pragma once

#include "core/project/following.hpp"

namespace flipsheet::project {

// What becomes of changed images while their definition cannot be read, and may be half written.
enum class WhileUnreadable { Wait, FollowPixels };

// Reads again each of the project's sources that has changed, adds what has come into its folders, and
// follows the other sheets among `images` by their pixels. The cache's earlier pixels stay, as in
// followImages().
FollowedArt followProject(Document doc, std::map<SheetId, Path> images, ImageCache& cache, Progress& progress,
                          WhileUnreadable unreadable = WhileUnreadable::Wait);

}  // namespace flipsheet::project
