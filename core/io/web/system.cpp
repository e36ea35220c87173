#include "core/io/system.hpp"

#include "core/io/data_folder.hpp"

// A page's files are in memory, behind POSIX's calls.
namespace flipsheet::io {

Path programPath() {
    return {};
}

void flushDisk(const Path& /*folder*/) {}

}  // namespace flipsheet::io
