#pragma once

#include "app/editor/state/editor.hpp"
#include "core/compare/conflicts.hpp"

namespace flipsheet::editor {

// Keeps that side's values in one conflict of a merge, as an undo step.
void settleConflict(Messages& messages, Tab& tab, const Problem& conflict, compare::Side side);

}  // namespace flipsheet::editor
