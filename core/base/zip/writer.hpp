#pragma once

#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/progress.hpp"
#include "core/base/result.hpp"

namespace flipsheet::inline base {

// The files' paths are relative. They bear the present time, by which engines notice a new export.
Result<std::string> writeZip(const std::vector<OutputFile>& files, Progress& progress);

}  // namespace flipsheet::inline base
