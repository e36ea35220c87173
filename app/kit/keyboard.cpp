#include "app/kit/keyboard.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <cstdlib>

#include "core/base/geometry.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::kit {
namespace {

// Shortcuts use these as opposites, so their keys should lie side by side.
constexpr std::array<std::string_view, 3> kPairedMarks{",.", "-=", "[]"};

bool isLatinLetter(char32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

bool isDigitPlace(char place) {
    return place >= '0' && place <= '9';
}

std::string capitalOf(char32_t character) {
    return utf8Of(static_cast<char32_t>(u_toupper(static_cast<UChar32>(character))));
}

char32_t smallLetterOf(char32_t character) {
    return static_cast<char32_t>(u_tolower(static_cast<UChar32>(character)));
}

Point positionOf(char place) {
    for (int row = 0; row < std::ssize(kPlaces); ++row)
        if (const std::size_t column = kPlaces[row].find(place); column != std::string_view::npos)
            return {static_cast<int>(column), row};
    return {};
}

// 0 past the end of the row.
char placeBeside(char place, int by) {
    const Point at = positionOf(place);
    return at.x + by >= 0 && at.x + by < std::ssize(kPlaces[at.y]) ? kPlaces[at.y][at.x + by] : '\0';
}

// Nearest first. The rows are staggered, so a key lies above the one before it in the next row.
std::string placesAround(char place) {
    std::string places;
    for (const std::string_view row : kPlaces) places += row;
    const auto distance = [from = positionOf(place)](char other) {
        const Point to = positionOf(other);
        return std::abs(to.x - from.x + to.y - from.y) + 2 * std::abs(to.y - from.y);
    };
    std::stable_sort(places.begin(), places.end(), [&](char a, char b) { return distance(a) < distance(b); });
    return places;
}

// Windows gives Latin letters for the letters' places on any layout, so the other keys must tell.
bool isLatinLayout(const KeyLayout& layout) {
    const auto isOfAnotherScript = [](const auto& key) {
        UErrorCode status = U_ZERO_ERROR;
        const UScriptCode script = uscript_getScript(static_cast<UChar32>(key.second), &status);
        return script != USCRIPT_LATIN && script != USCRIPT_COMMON && script != USCRIPT_INHERITED;
    };
    return std::count_if(layout.begin(), layout.end(), isOfAnotherScript) < 3;
}

KeyLayout usLayout() {
    KeyLayout layout;
    for (const std::string_view row : kPlaces)
        for (const char place : row) layout[place] = static_cast<char32_t>(place);
    return layout;
}

}  // namespace

Keyboard::Keyboard() : Keyboard(usLayout()) {}

Keyboard::Keyboard(const KeyLayout& layout, bool isMac, bool isInBrowser)
    : isMac_(isMac), isInBrowser_(isInBrowser) {
    const bool isLatin = isLatinLayout(layout);
    for (const auto& [place, inUs] : usLayout()) {
        const char32_t typed = layout.contains(place) ? smallLetterOf(layout.at(place)) : 0;
        const std::string byPlace(1, place);
        if (isDigitPlace(place) || (!isLatin && (isLatinLetter(inUs) || typed == inUs || typed == 0))) {
            keys_.push_back({place, byPlace, "", byPlace});
        } else if (!isLatin) {
            // Such keyboards carry both. The alias is the name that bindings were once saved by.
            keys_.push_back(
                {place, byPlace, typed > 0x7f ? utf8Of(typed) : "", byPlace + " (" + capitalOf(typed) + ")"});
        } else if (typed != 0) {
            const std::string name = typed == '+' ? "=" : typed > 0x7f ? utf8Of(typed) : capitalOf(typed);
            // The capital of a dotless i would read as the other key's.
            const bool hasOwnCapital = typed <= 0x7f || capitalOf(typed).size() > 1;
            keys_.push_back({place, name, "", hasOwnCapital ? capitalOf(typed) : name});
        }
    }
    for (char letter = 'A'; letter <= 'Z'; ++letter) standIn(letter);
    for (const std::string_view pair : kPairedMarks) standIn(pair[0], pair[1]);
}

const Keyboard::Key* Keyboard::find(std::string Key::* part, std::string_view text) const {
    const auto key =
        std::find_if(keys_.begin(), keys_.end(), [&](const Key& each) { return each.*part == text; });
    return key != keys_.end() && !text.empty() ? &*key : nullptr;
}

bool Keyboard::lacks(char character) const {
    return find(&Key::name, {&character, 1}) == nullptr && find(&Key::alias, {&character, 1}) == nullptr;
}

Keyboard::Key* Keyboard::spareKeyAt(char place) {
    const auto key = std::find_if(keys_.begin(), keys_.end(), [&](const Key& k) { return k.place == place; });
    if (key == keys_.end() || !key->alias.empty()) return nullptr;
    const char name = key->name.front();
    const auto holdsName = [&](std::string_view pair) { return pair.find(name) != std::string_view::npos; };
    const bool isInUse = isLatinLetter(static_cast<unsigned char>(name)) || isDigitPlace(name) ||
                         std::any_of(kPairedMarks.begin(), kPairedMarks.end(), holdsName);
    return isInUse ? nullptr : &*key;
}

void Keyboard::standIn(char character) {
    if (!lacks(character)) return;
    for (const char place : placesAround(character)) {
        if (Key* key = spareKeyAt(place)) {
            key->alias = character;
            return;
        }
    }
}

void Keyboard::standIn(char left, char right) {
    const auto placeBy = [&](char character, char partner, int side) {
        const Key* beside = find(&Key::name, {&partner, 1});
        Key* key = beside != nullptr ? spareKeyAt(placeBeside(beside->place, side)) : nullptr;
        if (key != nullptr && lacks(character)) key->alias = character;
    };
    placeBy(left, right, -1);
    placeBy(right, left, 1);
    for (const char place : placesAround(left)) {
        Key* first = spareKeyAt(place);
        Key* second = spareKeyAt(placeBeside(place, 1));
        if (first == nullptr || second == nullptr || !lacks(left) || !lacks(right)) continue;
        first->alias = left;
        second->alias = right;
    }
    standIn(left);
    standIn(right);
}

std::string Keyboard::keyAt(char place) const {
    const auto key = std::find_if(keys_.begin(), keys_.end(), [&](const Key& k) { return k.place == place; });
    return key != keys_.end() ? key->name : "";
}

std::string Keyboard::aliasOf(std::string_view key) const {
    const Key* found = find(&Key::name, key);
    return found != nullptr ? found->alias : "";
}

Chord Keyboard::asPressed(Chord chord) const {
    if (const Key* key = find(&Key::alias, chord.key)) chord.key = key->name;
    return chord;
}

std::string Keyboard::label(std::string_view chord) const {
    Chord shown = asPressed(parseChord(chord));
    if (const Key* key = find(&Key::name, shown.key)) shown.key = key->label;
    if (!isMac_) return chordName(shown);
    if (shown.key == "Delete") shown.key = "Forward Delete";
    if (shown.key == "Backspace") shown.key = "Delete";
    if (shown.key == "Enter") shown.key = "Return";
    // Cmd+Tab is the system's.
    const bool withControl = shown.key == "Tab" && shown.modifiers.ctrl;
    if (withControl) shown.modifiers.ctrl = false;
    return (withControl ? "Control+" : "") + reworded(chordName(shown));
}

std::string Keyboard::reworded(std::string sentence) const {
    const auto replace = [&](std::string_view word, std::string_view with) {
        for (std::size_t at = 0; (at = sentence.find(word, at)) != std::string::npos;)
            sentence.replace(at, word.size(), with);
    };
    if (isMac_) {
        replace("Ctrl", "Cmd");
        replace("Alt", "Option");
    }
    return sentence;
}

}  // namespace flipsheet::kit
