#pragma once

#include "app/editor/files/saving.hpp"

// How work leaves a page that has no real folder for it.
namespace flipsheet::editor {

// As a zip with its art. That counts as saving, unless it has a file in a real folder.
void downloadProject(Editor& editor, Tab& tab, const Continuation& then = {});
Choice downloadingInstead(TabId tab, const Continuation& then = {});
// For a notice that is not about saving.
Choice downloadingProject(TabId tab);
// Save As, where there are no real folders. The project keeps the name.
void downloadUnderNewName(const Host& host, Messages& messages, const Tab& tab, const Continuation& then);

// Save, for a project that has no file in a real folder.
void saveFromPage(Editor& editor, Tab& tab, const Continuation& then);
// Asks for a real folder, and then for a name.
void saveToAFolder(const Host& host, const Tab& tab, const Continuation& then);

// Targets in a real folder are written there, and the others downloaded.
void exportFromPage(Editor& editor, Tab& tab, const std::vector<ExportTarget>& targets);
Choice downloadingExportInstead(TabId tab, const std::vector<ExportTarget>& targets);

}  // namespace flipsheet::editor
