#pragma once

#include <string>
#include <vector>

#include "app/cli/cli.hpp"
#include "core/project/open.hpp"
#include "core/project/sources/following_sources.hpp"

namespace flipsheet::cli {

// Follows every source and sheet with a progress bar, and leaves the new pixels in the cache.
project::FollowedArt followShowingProgress(
    const Document& doc, project::ImageCache& images, const Console& console,
    project::WhileUnreadable unreadable = project::WhileUnreadable::FollowPixels);

// The call that links the project to that definition.
std::string linkingCall(const Path& project, const Path& definition);

// Of doubtful sources, and of those that the project could be linked to.
std::vector<std::string> warningsOfFollowing(const project::FollowedArt& followed, const Path& project);

// A line for each changed source or image.
std::vector<std::string> describeChanges(const project::FollowedArt& followed);

// The editor would show a project's new art, so that is what ships. Gives a warning for each changed image.
std::vector<std::string> followArtOfProject(project::Opened& opened, project::ImageCache& images,
                                            const Console& console);

}  // namespace flipsheet::cli
