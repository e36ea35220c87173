#pragma once

#include <string>
#include <vector>

#include "app/cli/cli.hpp"
#include "core/project/following.hpp"
#include "core/project/open.hpp"

namespace flipsheet::cli {

// Follows every sheet with a progress bar, and leaves the new pixels in the cache.
project::FollowedArt followShowingProgress(const Document& doc, project::ImageCache& images,
                                           const Console& console);

// A line for each changed image.
std::vector<std::string> describeChanges(const project::FollowedArt& followed);

// The editor would show a project's new art, so that is what ships. Gives a warning for each changed image.
std::vector<std::string> followArtOfProject(project::Opened& opened, project::ImageCache& images,
                                            const Console& console);

}  // namespace flipsheet::cli
