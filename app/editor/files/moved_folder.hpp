#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Puts the whole tab, with its history, into the other folder. It is no edit.
void followMove(Tab& tab, const edit::FolderMove& move);

// If the folder of the project, or of an untitled one's art, has been renamed, the tab goes with it.
void followRenamedFolder(Messages& messages, Tab& tab);

// The same where the user has shown the new place, by saving there.
void followFolderTo(Messages& messages, Tab& tab, const Path& chosen);

}  // namespace flipsheet::editor
