#pragma once

#include "core/compare/tree.hpp"

namespace flipsheet::compare {

// Renumbers `tree` so that a sheet, sprite, clip or frame has the id that it has in `model`, and no id means
// different things in the two. Ids alone do not tell: they are used again, and slicing anew shifts them.
//
// `sibling` is another later version of `model`, aligned already. What it has added gets the same treatment.
void alignIds(Json& tree, const Json& model, const Json& sibling = {});

}  // namespace flipsheet::compare
