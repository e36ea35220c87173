#pragma once

#include <vector>

#include "core/formats/formats.hpp"

namespace flipsheet {

// Replaces the files in their order, all or none, making folders as needed. A reader never sees half
// a file. Permissions are kept and symbolic links followed. Gives the files whose bytes changed.
Result<std::vector<Path>> writeAtomically(const std::vector<OutputFile>& files);

}  // namespace flipsheet
