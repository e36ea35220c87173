#include "app/editor/commands/bindings.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace flipsheet::editor {
namespace {

// Cmd+H hides a program and Cmd+M puts its window in the Dock. The key that says Delete is a PC's Backspace.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kMacDefaults{
    {{"Ctrl+H", "Ctrl+Shift+H"}, {"Ctrl+M", "Ctrl+Shift+M"}, {"Delete Backspace", "Backspace Delete"}}};

// No page is told of these: they open, close and switch the browser's own tabs and windows.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kBrowserDefaults{
    {{"Ctrl+N", "Alt+N"},
     {"Ctrl+T", "Alt+T"},
     {"Ctrl+W", "Alt+W"},
     {"Ctrl+Q", ""},
     {"Ctrl+Tab Ctrl+PageDown", "Alt+PageDown"},
     {"Ctrl+Shift+Tab Ctrl+PageUp", "Alt+PageUp"},
     {"Ctrl+P Ctrl+Shift+P", "Ctrl+P"}}};

std::string_view defaultKeysOf(const kit::Keyboard& keyboard, const Command& command) {
    for (const auto& [elsewhere, inBrowser] : kBrowserDefaults)
        if (keyboard.isInBrowser() && command.keys == elsewhere) return inBrowser;
    for (const auto& [elsewhere, onMac] : kMacDefaults)
        if (keyboard.isMac() && command.keys == elsewhere) return onMac;
    return command.keys;
}

const std::string* ownKeysOf(const Preferences& preferences, const Command& command) {
    if (preferences.bindings.empty()) return nullptr;
    const auto own = preferences.bindings.find(std::string(command.id));
    return own != preferences.bindings.end() ? &own->second : nullptr;
}

std::vector<std::string> chordsOf(const Preferences& preferences, const kit::Keyboard& keyboard,
                                  const Command& command) {
    const std::string* own = ownKeysOf(preferences, command);
    return kit::chordNames(own != nullptr ? *own : defaultKeysOf(keyboard, command));
}

// The user's own bindings come before the defaults, and then a key's name before its alias.
const Command* commandForNames(const Preferences& preferences, const kit::Keyboard& keyboard,
                               const kit::Chord& chord, const std::string& alias) {
    for (const bool own : {true, false}) {
        for (const std::string& key : {chord.key, alias}) {
            const std::string wanted = kit::chordName({key, chord.modifiers});
            for (const Command& command : allCommands()) {
                if (key.empty() || (ownKeysOf(preferences, command) != nullptr) != own) continue;
                const std::vector<std::string> chords = chordsOf(preferences, keyboard, command);
                if (std::find(chords.begin(), chords.end(), wanted) != chords.end()) return &command;
            }
        }
    }
    return nullptr;
}

const Command* holderOf(const Preferences& preferences, const kit::Keyboard& keyboard,
                        const kit::Chord& pressed) {
    return commandForNames(preferences, keyboard, pressed, keyboard.aliasOf(pressed.key));
}

}  // namespace

const Command* commandForKey(const Preferences& preferences, const kit::Keyboard& keyboard,
                             const kit::Keystroke& stroke) {
    if (const Command* command = commandForNames(preferences, keyboard, stroke.chord, stroke.alias))
        return command;
    // A key that has no command stands for the digit or mark that it typed, with Shift if it took that.
    const std::string& typed = stroke.typed;
    const bool isLetter = typed.size() == 1 && typed >= "A" && typed <= "Z";
    if (typed.size() != 1 || isLetter) return nullptr;
    kit::Modifiers held = stroke.chord.modifiers;
    held.shift = false;
    return commandForNames(preferences, keyboard, {typed, held}, {});
}

std::vector<std::string> keyLabelsOf(const Preferences& preferences, const kit::Keyboard& keyboard,
                                     const Command& command) {
    std::vector<std::string> labels;
    for (const std::string& chord : chordsOf(preferences, keyboard, command)) {
        const kit::Chord pressed = keyboard.asPressed(kit::parseChord(chord));
        // The user may have bound the key by its other name.
        const bool mayBeTaken = !preferences.bindings.empty() && !keyboard.aliasOf(pressed.key).empty();
        if (!mayBeTaken || holderOf(preferences, keyboard, pressed) == &command)
            labels.push_back(keyboard.label(chord));
    }
    return labels;
}

const Command* rebind(Preferences& preferences, const kit::Keyboard& keyboard, const Command& command,
                      const std::string& chord) {
    const auto bind = [&](const Command& bound, const std::string& keys) {
        if (keys == defaultKeysOf(keyboard, bound))
            preferences.bindings.erase(std::string(bound.id));
        else
            preferences.bindings[std::string(bound.id)] = keys;
    };
    const kit::Chord pressed = keyboard.asPressed(kit::parseChord(chord));
    const auto isPressed = [&](std::string_view name) {
        return keyboard.asPressed(kit::parseChord(name)) == pressed;
    };
    const Command* earlier = holderOf(preferences, keyboard, pressed);
    if (earlier != nullptr) {
        std::string left;
        for (const std::string& name : chordsOf(preferences, keyboard, *earlier))
            if (!isPressed(name)) left += (left.empty() ? "" : " ") + name;
        bind(*earlier, left);
    }
    const std::string_view usual = defaultKeysOf(keyboard, command);
    bind(command, isPressed(usual) ? std::string(usual) : chord);
    return earlier;
}

}  // namespace flipsheet::editor
