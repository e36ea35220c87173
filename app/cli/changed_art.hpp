#pragma once

#include <string>
#include <vector>

#include "app/cli/terminal.hpp"
#include "core/project/image_cache.hpp"
#include "core/project/open.hpp"

namespace flipsheet::cli {

// Whether the sheet's image, which must be loadable, differs from the one that its sprites were fitted to.
bool artHasChanged(const Sheet& sheet, project::ImageCache& images);

struct FollowedArt {
    Document doc{};
    std::vector<std::string> changes{};  // a line for each changed image
    std::vector<Error> unreadable{};     // these images' sheets are left as they were
};

FollowedArt followChangedArt(Document doc, project::ImageCache& images, const Console& console);

// The editor would show a project's new art, so that is what ships. Gives a warning for each changed image.
std::vector<std::string> followArtOfProject(project::Opened& opened, project::ImageCache& images,
                                            const Console& console);

}  // namespace flipsheet::cli
