#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Brings the export dialog's preview up to date, in the background.
void previewExport(ExportDraft& draft, Jobs& jobs, const Tab& tab);

}  // namespace flipsheet::editor
