#pragma once

#include "app/editor/commands/commands.hpp"

namespace flipsheet::editor {

// A command that cannot work on this host is in no menu or list, and its keys do nothing.
bool isOffered(const Editor& editor, const Command& command);

}  // namespace flipsheet::editor
