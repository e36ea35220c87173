#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "app/kit/keys.hpp"

namespace flipsheet::kit {

// A place is a key that types, by what a US keyboard has there. '<' is the key that other keyboards have
// beside the left Shift.
inline constexpr std::array<std::string_view, 4> kPlaces{"`1234567890-=", "QWERTYUIOP[]", "ASDFGHJKL;'\\",
                                                         "<ZXCVBNM,./"};

// What each place types by itself. Dead keys may be left out.
using KeyLayout = std::map<char, char32_t>;

// The user's keys, and what shortcuts call them.
// - A key is named by what it types, so Ctrl+Z is on the key that says Z. Digits go by their place.
// - On a layout without Latin letters all keys go by their place.
// - For a mark that needs Shift or AltGr, or is a dead key, a spare key nearby stands in.
class Keyboard {
public:
    // A US one.
    Keyboard();
    explicit Keyboard(const KeyLayout& layout, bool isMac = false, bool isInBrowser = false);

    // There Cmd is what shortcuts call Ctrl.
    bool isMac() const { return isMac_; }
    // A browser keeps some chords for itself.
    bool isInBrowser() const { return isInBrowser_; }

    // Empty for a dead key.
    std::string keyAt(char place) const;
    // The second name that a key answers to, if any: "[" for a German "ö".
    std::string aliasOf(std::string_view key) const;
    // With the key that the user presses for it.
    Chord asPressed(Chord chord) const;

    // For the user's eyes: "Ctrl++" for "Ctrl+=" in German, and "Cmd+Z" for "Ctrl+Z" on a Mac.
    std::string label(std::string_view chord) const;
    // A sentence, with Ctrl and Alt called what the keys say.
    std::string reworded(std::string sentence) const;

private:
    struct Key {
        char place = 0;
        std::string name{};
        std::string alias{};
        std::string label{};
    };

    const Key* find(std::string Key::* part, std::string_view text) const;
    bool lacks(char character) const;
    Key* spareKeyAt(char place);
    void standIn(char character);
    void standIn(char left, char right);

    std::vector<Key> keys_;
    bool isMac_;
    bool isInBrowser_;
};

}  // namespace flipsheet::kit
