#pragma once

#include "app/editor/state/messages.hpp"
#include "app/editor/state/tab.hpp"
#include "app/editor/state/workspace.hpp"
#include "core/edit/clip_names.hpp"

namespace flipsheet::editor {

// Edits of the stage.

// Of the clip on show, beside the character.
void addInstance(Workspace& workspace, Tab& tab);
// Standing within reach of the first key's hit. If no key is bound, the clip on show or the first attack gets
// one.
void addDummy(Workspace& workspace, Tab& tab);
// Of the selected clips, in the counts and at the pitch that the workspace holds.
void addBoard(Workspace& workspace, EditSession& session);
// The instance and, if it is on a board, the rest of that board.
std::vector<int> withItsBoard(const Stage& stage, int instance);
Document moveInstances(Document doc, const std::vector<int>& instances, Point by);
void removeSelectedInstance(EditSession& session);
void bindFreeKey(Stage& stage, const std::string& action);
// Of the moves after the key's own. A place past the end adds one, and an empty name removes one.
Document setComboMove(Document doc, int binding, int place, const std::string& move);
// A combo that was guessed from names which count up is written down before the new name ends the guess.
Document renameKeepingCombos(const Document& doc, const edit::ClipNames& names);

void askForBackdrop(const Host& host, Messages& messages, const Tab& tab);

}  // namespace flipsheet::editor
