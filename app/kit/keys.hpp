#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace flipsheet::kit {

struct Modifiers {
    bool ctrl = false, shift = false, alt = false;

    bool operator==(const Modifiers&) const = default;
};

// Keys go by the names that users see: "Z", ",", "Space", "Left", "Enter", "F2", "PageUp".
struct Chord {
    std::string key{};
    Modifiers modifiers{};

    bool operator==(const Chord&) const = default;
};

// "Ctrl+Shift+Z".
std::string chordName(const Chord& chord);
Chord parseChord(std::string_view name);

// The chords of a binding, which has spaces between them.
std::vector<std::string> chordNames(std::string_view binding);

bool isModifierKey(std::string_view key);

}  // namespace flipsheet::kit
