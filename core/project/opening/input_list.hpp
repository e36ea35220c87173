#pragma once

#include <vector>

#include "core/base/path.hpp"

namespace flipsheet::project {

struct InputFile {
    Path path{};            // absolute
    bool inFolder = false;  // met in a folder and not asked for by name, so it may be passed over
};

// The files that the paths stand for, each once. A folder gives its openable files in natural order, then
// its subfolders'; hidden entries, links to folders and folders of tools are passed over.
Result<std::vector<InputFile>> listInputs(const std::vector<Path>& paths);

}  // namespace flipsheet::project
