#pragma once

#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::project {

struct InputFile {
    Path path{};              // absolute
    bool inFolder = false;    // met in a folder and not asked for by name, so it may be passed over
    bool inPreviews = false;  // below a folder of that name, within the one that was asked for
};

// The files that the paths stand for, each once. A folder gives its openable files in natural order, then
// its subfolders'; hidden entries, links to folders and folders of tools are passed over. Art that is passed
// over gets a line in `warnings`, and `folders` gets each folder that was listed.
Result<std::vector<InputFile>> listInputs(const std::vector<Path>& paths,
                                          std::vector<std::string>* warnings = nullptr,
                                          std::vector<Path>* folders = nullptr);

// A preview, a mock-up or a cover, as a pack has them.
bool onlyShowsArt(const InputFile& file);

// Whether it is named as a drawing of a kind that is not read.
bool hasUnreadEnding(const Path& path);

// Whether a folder's file that no format knows was still meant as art: an atlas that is cut off, say.
bool seemsDamagedArt(const Path& path);

}  // namespace flipsheet::project
