#include <sys/stat.h>

#include "core/io/system.hpp"

#include "core/io/data_folder.hpp"
#include "core/io/posix/descriptor.hpp"

namespace flipsheet::io {

Path programPath() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

std::optional<FileFacts> quickFactsOf(const Path& path) {
    using std::filesystem::file_type;
    struct stat found{};
    if (::stat(path.c_str(), &found) != 0) return FileFacts{};
    if (!S_ISREG(found.st_mode))
        return FileFacts{S_ISDIR(found.st_mode) ? file_type::directory : file_type::unknown};
    // A wild date could overflow a count of nanoseconds.
    constexpr std::int64_t kFarthest = 4'000'000'000;
    if (found.st_mtim.tv_sec > kFarthest || found.st_mtim.tv_sec < 0) return std::nullopt;
    const std::chrono::sys_seconds second{std::chrono::seconds{found.st_mtim.tv_sec}};
    return FileFacts{
        file_type::regular, static_cast<std::uintmax_t>(found.st_size),
        std::chrono::file_clock::from_sys(second + std::chrono::nanoseconds{found.st_mtim.tv_nsec})};
}

void flushDisk(const Path& folder) {
    if (const Descriptor opened(folder, O_RDONLY | O_DIRECTORY); opened) ::syncfs(opened.number());
}

}  // namespace flipsheet::io
