#pragma once

#include <string>
#include <string_view>

#include "core/base/path.hpp"

namespace flipsheet::io {

// From the root, without "." or "..". Documents hold only such paths.
Path absolutePath(const Path& path);

// The path as a definition in `folder` should name it, with forward slashes.
std::string relativePath(const Path& path, const Path& folder);

// The path as a message should show it: short where it lies under the working folder.
std::string displayPath(const Path& path);

// How a file in one folder names other files. Where the folder is reached through a symbolic link, ".."
// leads where the system says and not where the path seems to, so that a game finds the same file.
class RelativeNames {
public:
    explicit RelativeNames(const Path& folder);

    std::string nameOf(const Path& path) const;
    Path pathOf(std::string_view name) const;

private:
    bool misleads(std::string_view name) const;

    Path folder_;
    Path realFolder_;
};

// Absolute and without any symbolic link, so that two spellings of one file compare equal.
Path realPath(const Path& path);

// Where the file's bytes lie, or will: the end of its chain of symbolic links. Folders stay as spelled.
Path linkTarget(const Path& file);

}  // namespace flipsheet::io
