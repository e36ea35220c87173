#include "core/io/system.hpp"

#include <mach-o/dyld.h>
#include <unistd.h>

#include <cstdint>

#include "core/io/data_folder.hpp"

namespace flipsheet::io {

Path programPath() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    if (_NSGetExecutablePath(name.data(), &size) != 0) return {};
    std::error_code error;
    return std::filesystem::canonical(name.c_str(), error);
}

std::optional<FileFacts> quickFactsOf(const Path& /*path*/) {
    return std::nullopt;
}

void flushDisk(const Path& folder) {
    ::sync_volume_np(folder.c_str(), SYNC_VOLUME_WAIT);
}

}  // namespace flipsheet::io
