#pragma once

#include "app/editor/state/editor.hpp"

// Pointing the user to a file in the system's file manager, or to the manual in a browser.
namespace flipsheet::editor {

void showInFolder(Editor& editor, const Path& file);

// Of the project's first target that has been written.
void showExport(Editor& editor, Tab& tab);

// `page` is the name of a file in docs/, without its ending.
void showManual(Editor& editor, std::string_view page);

}  // namespace flipsheet::editor
