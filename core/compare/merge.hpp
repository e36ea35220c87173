#pragma once

#include "core/model/document.hpp"

namespace flipsheet::compare {

struct Merged {
    Document doc{};
    bool hasNewConflicts = false;  // conflictsOf() tells them, with any that were there before
};

// Both sides' changes since `base`, by meaning. The result keeps our ids, and always opens.
Result<Merged> merge(const Document& base, const Document& ours, const Document& theirs);

}  // namespace flipsheet::compare
