#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Edits of the stage.

// Of the clip on show, beside the character.
void addInstance(Editor& editor, Project& project);
// Of the selected clips, in the counts and at the pitch that the workspace holds.
void addBoard(Editor& editor, Project& project);
// The instance and, if it is on a board, the rest of that board.
std::vector<int> withItsBoard(const Stage& stage, int instance);
Document moveInstances(Document doc, const std::vector<int>& instances, Point by);
void removeSelectedInstance(Editor& editor, Project& project);
void askForBackdrop(Editor& editor, Project& project);

}  // namespace flipsheet::editor
