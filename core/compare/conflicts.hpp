#pragma once

#include <functional>
#include <vector>

#include "core/compare/side.hpp"
#include "core/formats/files.hpp"
#include "core/model/validation.hpp"

namespace flipsheet::compare {

// What merges have left unsettled in a project, as warnings. Quick if there is nothing.
std::vector<Problem> conflictsOf(const Document& doc);

// Whether it is one of those: a conflict between two values, or a doubt, which can only be dismissed.
bool isConflict(const Problem& problem);
bool isDoubt(const Problem& problem);

// Takes that side's values in the chosen ones of conflictsOf(), and forgets the other's. `names` are those of
// the project's folder.
Result<Document> settle(const Document& doc, Side side, const std::function<bool(const Problem&)>& isChosen,
                        const formats::PathNames& names);

}  // namespace flipsheet::compare
