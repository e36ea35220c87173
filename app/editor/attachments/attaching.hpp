#pragma once

#include <string>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Asks for a project or an image, reads it in a job, and shows a clip of it on the points of that name: the
// one that they name already if it has that, or else its first.
void askForAttachment(const Host& host, Messages& messages, const Tab& tab, const std::string& point);

}  // namespace flipsheet::editor
