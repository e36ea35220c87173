#pragma once

#include "core/base/path.hpp"

namespace flipsheet::io {

// The folder that holds samples/ and templates/, whether the program is installed, unpacked from
// the archive or run where it was built. Empty if the program was moved away from its data.
Path findDataFolder();

// The same for a program at `program`.
Path dataFolderOf(const Path& program);

// The running program, with links followed. Empty if the system does not tell.
Path programPath();

}  // namespace flipsheet::io
