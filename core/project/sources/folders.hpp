#pragma once

#include "core/project/open.hpp"

namespace flipsheet::project {

// The files that a folder gives, but for projects. `folders` gets those that were looked into.
std::vector<Path> artFilesIn(const Path& folder, std::vector<Path>* folders = nullptr);

// Of a folder's files, those that are art which the project does not have in any form. Those that cannot be
// read get a warning.
std::vector<Path> filesNewTo(const Document& doc, const std::vector<Path>& files, ImageCache& images,
                             std::vector<std::string>& warnings);

struct FolderNews {
    Document doc{};
    std::vector<Path> added{};
    std::vector<std::string> warnings{};
};

// Adds the sheets and definitions that have come into the folder doc.sources[source].
FolderNews followFolder(Document doc, std::size_t source, ImageCache& images, Progress& progress);

}  // namespace flipsheet::project
