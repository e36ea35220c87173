#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Starts whatever background work the project's last change calls for: its pixels, its problems, the
// flaws of its sheet and the export dialog's preview. Gives whether something changed at once.
bool keepUp(Workspace& workspace, Jobs& jobs, Tab& tab);

// A job's last step, which is skipped if the project has been closed meanwhile.
Jobs::Finish finishIn(TabId tab, std::function<void(Editor&, Tab&)> finish);

}  // namespace flipsheet::editor
