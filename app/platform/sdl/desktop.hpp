#pragma once

#include <vector>

#include "core/base/path.hpp"

namespace flipsheet::platform {

// Opens the window on some paths, and gives the exit code once it closes.
int runEditor(const std::vector<Path>& paths);

}  // namespace flipsheet::platform
