#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Writes the project's targets or, if it has none, opens the dialog.
void exportAgain(Editor& editor, Project& project);
bool isExporting(const Editor& editor);

void openExportDialog(Editor& editor, Project& project);
void addExportTarget(const Editor& editor, Project& project);
// Of a target in the dialog. Its file gets the format's ending, and a name that no other target uses.
void setTargetFormat(Project& project, int index, std::string_view format);
// Brings the dialog's preview up to date, in the background.
void previewExport(Editor& editor, Project& project);
// Makes the dialog's targets the project's, and closes it.
void keepExportTargets(Editor& editor, Project& project);

}  // namespace flipsheet::editor
