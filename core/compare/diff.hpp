#pragma once

#include <string>
#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::compare {

// A line a change, such as "attack, frame 3: 100 ms → 150 ms". Like changes to neighbouring frames share one.
Result<std::vector<std::string>> diff(const Document& before, const Document& after);

}  // namespace flipsheet::compare
