#pragma once

#include "app/editor/editor.hpp"

namespace flipsheet {

// Writes the project's targets or, if it has none, opens the dialog.
void exportAgain(Editor& editor, Project& project);

void openExportDialog(Editor& editor, Project& project);
void addExportTarget(const Editor& editor, Project& project);
// The file's ending follows the format.
void setTargetFormat(ExportTarget& target, std::string_view format);
// Brings the dialog's preview up to date, in the background.
void previewExport(Editor& editor, Project& project);
// Makes the dialog's targets the project's, and closes it.
void keepExportTargets(Editor& editor, Project& project);

}  // namespace flipsheet
