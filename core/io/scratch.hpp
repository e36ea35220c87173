#pragma once

#include "core/base/path.hpp"
#include "core/base/result.hpp"

// Folders of the program's own, for files that have no home yet. Messages show a path within one from there
// on.
namespace flipsheet::io {

// A new one that only this user can read, in `parent` or else among the system's temporary files.
Result<Path> makeScratchFolder(const Path& parent = {});

// The scratch folder that is or holds this path; empty if there is none.
Path scratchFolderOf(const Path& path);

// Does what it can without a word.
void copyModifiedTime(const Path& from, const Path& to);

}  // namespace flipsheet::io
