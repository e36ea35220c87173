#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/progress.hpp"

namespace flipsheet::project {

inline constexpr std::size_t kMaxArchiveBytes = std::size_t{1024} << 20;  // packed, and unpacked
inline constexpr std::size_t kMaxArchiveEntries = 50'000;                 // files and folders

// What a zip unpacks to.
struct ArchiveContents {
    std::string folderName{};
    // Relative to that folder and never leading out of it, with names that every system takes.
    std::vector<OutputFile> files{};
    std::vector<std::string> warnings{};
};

// Touches no file. Leaves out hidden files and what systems add by themselves. `name` is the zip's, without
// its ending. Errors do not name the zip.
Result<ArchiveContents> readArchive(std::string_view bytes, std::string_view name, Progress& progress);

// The same for "Knight v1.2" and "knight_v2 (1)".
std::string packKey(std::string_view name);

}  // namespace flipsheet::project
