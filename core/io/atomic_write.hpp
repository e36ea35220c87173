#pragma once

#include <vector>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::io {

// Replaces the files in their order, all or none, making folders as needed. A reader never sees half
// a file. Permissions are kept and symbolic links followed. Gives the files whose bytes changed.
Result<std::vector<Path>> writeAtomically(const std::vector<OutputFile>& files);

// For a file that is rewritten many times a second and need not outlive a crash. A reader still never
// sees half of it.
void writeScratch(const OutputFile& file);

}  // namespace flipsheet::io
