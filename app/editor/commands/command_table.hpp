#pragma once

#include <span>

#include "app/editor/commands/commands.hpp"
#include "app/editor/commands/needs.hpp"

// The parts of the command table, a file each, and what their rows share. The rows are laid out by hand:
// one or two for a command read better than a line for each field.
namespace flipsheet::editor {

using E = Editor&;
using P = Tab&;

inline void toggle(bool& flag) {
    flag = !flag;
}

std::span<const Command> fileCommands();
std::span<const Command> editCommands();
std::span<const Command> clipCommands();
std::span<const Command> frameCommands();
std::span<const Command> sheetCommands();
std::span<const Command> toolCommands();
std::span<const Command> playCommands();
std::span<const Command> soundCommands();
std::span<const Command> viewCommands();
std::span<const Command> variantCommands();

}  // namespace flipsheet::editor
