#include "core/io/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace flipsheet::io {

FolderLock tryToLock(const Path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return nullptr;
    const std::shared_ptr<int> held(new int(descriptor), [](const int* open) {
        close(*open);
        delete open;
    });
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? held : nullptr;
}

}  // namespace flipsheet::io
