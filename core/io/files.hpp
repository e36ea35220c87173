#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::io {

// A regular file's bytes. One larger than `limit` is refused before it is read.
Result<std::string> readFile(const Path& path, std::size_t limit);

// Up to that many of a regular file's first bytes; none if it cannot be read.
std::string readHead(const Path& path, std::size_t length);

// Enough about a file to notice that it has changed.
struct FileStamp {
    bool exists = false;  // as a regular file
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type modified{};

    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const Path& path);
// On most disks it changes when a name comes into the folder or leaves it.
FileStamp stampOfFolder(const Path& folder);

// Whether the file has exactly those bytes.
bool holds(const Path& path, std::string_view bytes);

// Whether anything has that name: a file, a folder or a device.
bool isPresent(const Path& path);
bool isFolder(const Path& path);

struct FolderEntry {
    Path path{};
    bool isFolder = false;  // or a link to one
    bool isLink = false;
};

enum class Hidden { Skip, Include };

// Up to `most` of a folder's entries, in natural order. An error is the cause alone.
Result<std::vector<FolderEntry>> listFolder(const Path& folder, Hidden hidden = Hidden::Skip,
                                            std::size_t most = std::numeric_limits<std::size_t>::max());

// These are for the program's own files, and do what they can without a word.
void makeFolders(const Path& folder);
void removeFileOrEmptyFolder(const Path& path);
void removeWithContents(const Path& folder);

}  // namespace flipsheet::io
