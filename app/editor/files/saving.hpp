#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

using Continuation = std::function<void(Editor&)>;

// Where the project's files are, for a dialog to start from.
Path folderOf(const Host& host, const Tab& tab);

// Whether a project is being written, or an edit is still being worked out. Saving, exporting and closing
// wait.
bool isSettling(const Editor& editor);
void onceSettled(Editor& editor, const Continuation& action);

// The project is written in a job, as it is when that starts. `then` runs only once it is safely on disk.
void save(Editor& editor, Tab& tab, const Continuation& then = {});
void saveAs(const Host& host, Messages& messages, const Tab& tab, const Continuation& then = {});
void askForProjectName(Messages& messages, const Tab& tab, const Path& folder, const Continuation& then);

// Both ask first about unsaved work.
void closeTab(Editor& editor, Tab& tab, const Continuation& then = {});
void quit(Editor& editor);

}  // namespace flipsheet::editor
