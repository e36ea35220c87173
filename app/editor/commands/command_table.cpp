#include "app/editor/commands/command_table.hpp"

#include <vector>

namespace flipsheet::editor {

std::span<const Command> allCommands() {
    static const std::vector<Command> kAll = [] {
        std::vector<Command> all;
        for (const auto part :
             {fileCommands(), editCommands(), clipCommands(), frameCommands(), sheetCommands(),
              toolCommands(), playCommands(), soundCommands(), viewCommands(), variantCommands()})
            all.insert(all.end(), part.begin(), part.end());
        return all;
    }();
    return kAll;
}

}  // namespace flipsheet::editor
