#pragma once

#include "app/editor/state/editor.hpp"
#include "core/project/exporting.hpp"

namespace flipsheet::editor {

inline constexpr const char* kNotExported = "Nothing was exported";

// Writes the project's targets or, if it has none, opens the dialog.
void exportAgain(Editor& editor, Tab& tab);
// The same of the project as it was saved, without the edits that came meanwhile.
void exportSaved(Editor& editor, Tab& tab);
// Writes those or, from a page, may download them.
void exportTo(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets);
// Writes those, and tells how it went.
void startExport(Jobs& jobs, const Tab& tab, const std::vector<ExportTarget>& targets);
void tellOfExport(Messages& messages, std::string summary, const project::ExportReport& report,
                  Choice action = {});

void openExportDialog(const Host& host, Dialog& dialog, Messages& messages, const Tab& tab);
// Makes the dialog's targets the project's, and closes it.
void keepExportTargets(Dialog& dialog, EditSession& session);

}  // namespace flipsheet::editor
