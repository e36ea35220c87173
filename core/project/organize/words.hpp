#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/edit/facings.hpp"

namespace flipsheet::project {

using Words = std::vector<std::string>;
using WordSet = std::set<std::string>;

// A file's or folder's name in lower-case words, without what says only how it is stored: `-Sheet`,
// `_strip8`, `(32x32)`. `no_outline` and `attack_2` are one word each.
Words wordsOf(std::string_view name);

std::string joinedWords(const Words& words);
Words wordsWithout(Words words, const WordSet& unwanted);

enum class Action {
    None,
    Rest,
    Travel,
    Leap,
    Once,  // attacks, hurts and deaths
    Other,
};

Action actionSpelled(std::string_view word);
bool isActionWord(std::string_view word);
bool hasAction(const Words& words, Action action);
bool hasAnyAction(const Words& words);

bool isNumberWord(std::string_view word);
// Null if it is none.
const edit::FacingWord* facingOfWord(std::string_view word);
bool isFacingWord(std::string_view word);
// A colour, or such as `no_outline`. It only lowers the proof that is asked of the pixels.
bool isLookWord(std::string_view word);
bool isEffectWord(std::string_view word);
bool isAdvertWord(std::string_view word);

}  // namespace flipsheet::project
