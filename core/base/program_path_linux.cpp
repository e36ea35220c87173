#include "core/base/data_folder.hpp"

namespace flipsheet {

Path programPath() {
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/exe", error);
}

}  // namespace flipsheet
