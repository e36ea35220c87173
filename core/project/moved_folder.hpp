#pragma once

#include <optional>

#include "core/edit/moved_folder.hpp"
#include "core/io/files.hpp"

namespace flipsheet::project {

// The outermost of the file's folders that is no longer there; empty if all are.
Path missingFolderOf(const Path& file);

// Where that folder is now, if it was renamed or put into a folder beside it: exactly one such place must
// hold the file with the size and time that it had.
std::optional<edit::FolderMove> findMovedFolder(const Path& file, const io::FileStamp& stamp);

// The move that takes `former` to `chosen`, if the document's first image is then found again.
std::optional<edit::FolderMove> moveImpliedBy(const Document& doc, const Path& former, const Path& chosen);

}  // namespace flipsheet::project
