#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "core/base/path.hpp"

namespace flipsheet::project {

// Which definitions in an export's folder name the images that it is about to write. Reads the folder only
// when the export would meet an image that its own earlier definition does not account for, or change one.
class ImageUsers {
public:
    explicit ImageUsers(Path definition) : definition_(std::move(definition)) {}

    // Without the export's own definition.
    const std::vector<Path>& othersOf(const Path& image);
    // What the earlier version of the definition named.
    const std::set<Path>& ownImages();
    // Whether the image is there, and other definitions use it while this one does not.
    bool belongsToOthers(const Path& image);

private:
    void readFolder();

    Path definition_;
    std::optional<std::set<Path>> own_;
    std::optional<std::map<Path, std::vector<Path>>> others_;
};

}  // namespace flipsheet::project
