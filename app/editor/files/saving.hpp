#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

using Continuation = std::function<void(Editor&)>;

// Where the project's files are, for a dialog to start from.
Path folderOf(const Editor& editor, const Project& project);

// `then` runs only once the project is safely on disk.
void save(Editor& editor, Project& project, const Continuation& then = {});
void saveAs(Editor& editor, Project& project, const Continuation& then = {});

// Both ask first about unsaved work.
void closeProject(Editor& editor, Project& project, const Continuation& then = {});
void quit(Editor& editor);

}  // namespace flipsheet::editor
