#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flipsheet::inline base {

using Path = std::filesystem::path;
using PathView = std::basic_string_view<Path::value_type>;

// A file that is yet to be written.
struct OutputFile {
    Path path{};
    std::string bytes{};
};

}  // namespace flipsheet::inline base
