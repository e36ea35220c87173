#pragma once

#include <memory>

#include "core/base/path.hpp"

namespace flipsheet::io {

// Holds a folder for this process until the last copy is gone, or the process dies however it may.
// Null if another holds it, or it cannot be opened.
using FolderLock = std::shared_ptr<void>;
FolderLock tryToLock(const Path& folder);

}  // namespace flipsheet::io
