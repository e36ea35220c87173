#pragma once

#include <unordered_map>

#include "core/model/document.hpp"

namespace flipsheet::edit {

// For merge(): `doc` has gained sheets of `other`, and `added` gives their ids here by their ids there.
// Variants of one name become one unless the other brings its own swaps, and the look of the sheets that
// were here stays.
Document withVariantsOf(Document doc, const Document& other,
                        const std::unordered_map<SheetId, SheetId>& added);

}  // namespace flipsheet::edit
