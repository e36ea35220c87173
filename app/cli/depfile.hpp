#pragma once

#include <string>
#include <vector>

#include "core/base/result.hpp"

namespace flipsheet::cli {

// A rule in the syntax that Make and Ninja share, and an empty rule for each input, so that removing one
// does not stop the build.
Result<std::string> depfileText(const std::vector<std::string>& outputs,
                                const std::vector<std::string>& inputs);

}  // namespace flipsheet::cli
