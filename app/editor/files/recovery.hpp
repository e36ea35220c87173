#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Looks for the unsaved work of an editor that crashed or was killed, and asks what to do with it.
void offerRecovery(const Host& host, Jobs& jobs);

}  // namespace flipsheet::editor
