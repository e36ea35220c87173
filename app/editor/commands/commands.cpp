#include "app/editor/commands/commands.hpp"

#include <stdexcept>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

const Command& commandById(std::string_view id) {
    for (const Command& command : allCommands())
        if (command.id == id) return command;
    throw std::out_of_range("no command " + std::string(id));
}

const Command* commandForChord(const Preferences& preferences, const kit::Chord& chord) {
    const std::string wanted = kit::chordName(chord);
    for (const Command& command : allCommands())
        for (const std::string& name : kit::chordNames(bindingOf(preferences, command)))
            if (name == wanted) return &command;
    return nullptr;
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
    const Tab* tab = editor.tabs.current();
    const edit::History::Entry* step = nullptr;
    if (tab != nullptr && command.id == "edit.undo") step = tab->session.history().undoable();
    if (tab != nullptr && command.id == "edit.redo") step = tab->session.history().redoable();
    return std::string(command.title) + (step != nullptr ? " " + step->name : "");
}

void runCommand(Editor& editor, const Command& command) {
    // Commands look at the document on screen and edit the committed one, so the two must agree.
    if (Tab* tab = editor.tabs.current()) tab->session.cancelPreview();
    if (!whyDisabled(editor, command).empty()) return;
    if (command.onTab != nullptr)
        command.onTab(editor, *editor.tabs.current());
    else
        command.onEditor(editor);
}

std::string_view bindingOf(const Preferences& preferences, const Command& command) {
    if (preferences.bindings.empty()) return command.keys;
    const auto own = preferences.bindings.find(std::string(command.id));
    return own != preferences.bindings.end() ? std::string_view(own->second) : command.keys;
}

std::string mainChordOf(const Preferences& preferences, const Command& command) {
    const std::string_view binding = bindingOf(preferences, command);
    return std::string(binding.substr(0, binding.find(' ')));
}

void rebind(Preferences& preferences, const Command& command, const std::string& chord) {
    const auto bind = [&](const Command& bound, const std::string& keys) {
        if (keys == bound.keys)
            preferences.bindings.erase(std::string(bound.id));
        else
            preferences.bindings[std::string(bound.id)] = keys;
    };
    if (const Command* earlier =
            chord.empty() ? nullptr : commandForChord(preferences, kit::parseChord(chord))) {
        std::string left;
        for (const std::string& name : kit::chordNames(bindingOf(preferences, *earlier)))
            if (name != chord) left += (left.empty() ? "" : " ") + name;
        bind(*earlier, left);
    }
    bind(command, chord);
}

}  // namespace flipsheet::editor
