#pragma once

#include <filesystem>
#include <string>

namespace flipsheet::inline base {

using Path = std::filesystem::path;

// A file that is yet to be written.
struct OutputFile {
    Path path{};
    std::string bytes{};
};

}  // namespace flipsheet::inline base
