#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>

#include "core/base/result.hpp"

namespace flipsheet {

using Path = std::filesystem::path;

// A regular file's bytes. One larger than `limit` is refused before it is read.
Result<std::string> readFile(const Path& path, std::size_t limit);

// From the root, without "." or "..". Documents hold only such paths.
Path absolutePath(const Path& path);

// The path as a definition in `folder` should name it, with forward slashes.
std::string relativePath(const Path& path, const Path& folder);

// The path as a message should show it: short where it lies under the working folder.
std::string displayPath(const Path& path);

// Enough about a file to notice that it has changed.
struct FileStamp {
    bool exists = false;
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type modified{};

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const Path& path);

}  // namespace flipsheet
