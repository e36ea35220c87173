#pragma once

#include <string>
#include <vector>

#include "core/base/path.hpp"
#include "core/base/result.hpp"

namespace flipsheet::project {

// A file that is about to be replaced, and that we could not make again.
struct Irreplaceable {
    Path path{};
    std::string what{};  // "a project"
};

// As io::writeAtomically(), but `kept` is first copied to FILE.bak, or FILE_2.bak and so on: an earlier copy
// is never replaced, nor made twice. Adds a warning for each.
Result<std::vector<Path>> writeWithBackups(const std::vector<OutputFile>& files,
                                           const std::vector<Irreplaceable>& kept,
                                           std::vector<std::string>& warnings);

}  // namespace flipsheet::project
