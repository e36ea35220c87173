#include "core/io/data_folder.hpp"

namespace flipsheet::io {

Path programPath() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

}  // namespace flipsheet::io
