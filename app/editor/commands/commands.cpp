#include "app/editor/commands/commands.hpp"

#include <stdexcept>

#include "app/editor/commands/offered.hpp"
#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

const Command& commandById(std::string_view id) {
    for (const Command& command : allCommands())
        if (command.id == id) return command;
    throw std::out_of_range("no command " + std::string(id));
}

std::string_view whyDisabled(const Editor& editor, const Command& command) {
    if (command.onTab == nullptr) return {};
    const Tab* tab = editor.tabs.current();
    if (tab == nullptr) return "Open a sheet first";
    return command.need.isMet == nullptr || command.need.isMet(editor, *tab) ? "" : command.need.reason;
}

bool isOn(const Editor& editor, const Command& command) {
    return command.isOn != nullptr && whyDisabled(editor, command).empty() && command.isOn(editor);
}

std::string titleOf(const Editor& editor, const Command& command) {
    if (command.title.ends_with(" in Folder"))
        return std::string(command.title.substr(0, command.title.rfind(' ') + 1)) + editor.host.fileManager;
    const Tab* tab = editor.tabs.current();
    const edit::History::Entry* step = nullptr;
    if (tab != nullptr && command.id == "edit.undo") step = tab->session.history().undoable();
    if (tab != nullptr && command.id == "edit.redo") step = tab->session.history().redoable();
    return std::string(command.title) + (step != nullptr ? " " + step->name : "");
}

void runCommand(Editor& editor, const Command& command) {
    editor.jobs.finishEdit(editor);
    // Commands look at the document on screen and edit the committed one, so the two must agree.
    if (Tab* tab = editor.tabs.current()) tab->session.cancelPreview();
    if (!isOffered(editor, command) || !whyDisabled(editor, command).empty()) return;
    if (command.onTab != nullptr)
        command.onTab(editor, *editor.tabs.current());
    else
        command.onEditor(editor);
}

}  // namespace flipsheet::editor
