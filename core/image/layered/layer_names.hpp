#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "core/base/free_names.hpp"

namespace flipsheet::inline image {

// Gives each layer and group of a file a name of its own. Ask from the back, so that a layer that is added
// in front renames no other.
class LayerNames {
public:
    // `group` is what an earlier call gave, or empty.
    std::string next(std::string_view group, std::string_view name);

private:
    FreeNames free_;
    std::unordered_set<std::string> taken_;
};

}  // namespace flipsheet::inline image
