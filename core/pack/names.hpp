#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::pack {

// How a format spells a clip's name.
struct NameRule {
    std::function<std::string(std::string_view)> spell{};  // none: as it is
    bool ignoresCase = false;
};

// A name for each clip, never empty and all different. A name that needs no change keeps it; the
// others get _2, _3 and so on where they would clash.
std::vector<std::string> distinctNames(const std::vector<Shared<Clip>>& clips, const NameRule& rule);

// `"a", "b", "c" and 4 more`, of items that are ready to be shown.
std::string listedBriefly(const std::vector<std::string>& items);

}  // namespace flipsheet::pack
