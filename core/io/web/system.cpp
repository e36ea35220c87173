#include "core/io/system.hpp"

#include "core/io/data_folder.hpp"

// A page's files are in memory, behind POSIX's calls.
namespace flipsheet::io {

Path programPath() {
    return {};
}

std::optional<FileFacts> quickFactsOf(const Path& /*path*/) {
    return std::nullopt;
}

void flushDisk(const Path& /*folder*/) {}

}  // namespace flipsheet::io
