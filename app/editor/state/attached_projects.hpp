#pragma once

#include <map>
#include <memory>

#include "core/base/path.hpp"

namespace flipsheet::editor {

struct AttachedProject;

// The other files whose clips a project shows on its points, as far as jobs have read them.
struct AttachedProjects {
    std::map<Path, std::shared_ptr<const AttachedProject>> byPath{};
    bool mayBeStale = false;  // has their files looked at again
};

}  // namespace flipsheet::editor
