#pragma once

#include <vector>

#include "core/base/progress.hpp"
#include "core/edit/moved_folder.hpp"

// No path leads from one mount to another, so a project that is to leave a page needs all its files in one.
namespace flipsheet::project {

struct Gathering {
    std::vector<edit::FolderMove> moves{};  // in this order
    std::vector<Path> files{};              // to be copied

    Path placeOf(Path path) const;
    Document applied(Document doc);
};

// Places in `folder` for what lies outside its mount: the `used` files, and the document's targets. None is
// that of a different file. Nothing is written.
Gathering planGathering(const Document& doc, const std::vector<Path>& used, const Path& folder);

// All or none.
Status copyGathered(const Gathering& gathering);

// Of the project as if it were saved as `file`, and of those of the `used` files that are there.
Result<std::string> zipProject(const Document& doc, const std::vector<Path>& used, const Path& file,
                               Progress& progress);

// The files keep their ways to each other.
Result<std::string> zipTogether(std::vector<OutputFile> files, Progress& progress);

}  // namespace flipsheet::project
