#include "core/project/organize/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::project {
namespace {

// Each word of these lists has a space on either side.
constexpr std::pair<Action, std::string_view> kActionWords[] = {
    {Action::Rest, " idle stand "},
    {Action::Travel, " walk run move movement fly flight swim sprint "},
    {Action::Leap, " jump fall hop leap land "},
    {Action::Once,
     " attack atk attk slash stab thrust strike swing punch kick bite shoot shot cast spellcast melee combo "
     "cleave smash throw pierce slice crush hurt hit damage dmg pain flinch ouch knockback death die dying "
     "dead "
     "defeat faint ko "},
    {Action::Other,
     " crouch duck crawl climb roll dash slide block guard defend parry dodge charge sit sleep push pull "
     "hang defence defense turn spawn appear collect heal taunt react hide stun "},
};
constexpr std::string_view kStorageWords =
    " sheet sheets spritesheet spritesheets sprite sprites strip strips anim anims animation animations png "
    "pngs pngsheets gif gifs export frames cycle separate separated individual ";
constexpr std::string_view kQualifiers = " no non with without ";
constexpr std::string_view kLookWords =
    " white black grey gray red green blue yellow orange purple violet pink brown cyan teal magenta gold "
    "golden silver bronze dark light color colour recolor recolour palette skin variant alt outline outlined "
    "outlines shadow shadows ";
constexpr std::string_view kEffectWords =
    " effect effects fx vfx projectile bullet arrow missile explosion impact dust smoke spark particle "
    "particles shadow icon portrait ";
constexpr std::string_view kShowcaseWords = " promo comparison showcase overview example examples ";

bool isListed(std::string_view list, std::string_view word) {
    return !word.empty() && list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

bool isFigure(char c) {
    return c >= '0' && c <= '9';
}

bool isCapital(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isSmallLetter(char c) {
    return (c >= 'a' && c <= 'z') || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view withoutNumber(std::string_view word) {
    return word.substr(0, word.find_last_not_of("0123456789_") + 1);
}

// Blanks out "32x32", "16 x 16" and "@2x".
std::string withoutSizes(std::string name) {
    for (std::size_t at = 1; at < name.size(); ++at) {
        if (name[at] != 'x' && name[at] != 'X') continue;
        const std::size_t last = name.find_last_not_of(' ', at - 1),
                          next = name.find_first_not_of(' ', at + 1);
        if (last == std::string::npos || !isFigure(name[last])) continue;
        const std::size_t first = name.find_last_not_of(kDigits, last) + 1;
        const bool isSize = next != std::string::npos && isFigure(name[next]);
        if (!isSize && (first == 0 || name[first - 1] != '@')) continue;
        const std::size_t end =
            isSize ? std::min(name.find_first_not_of(kDigits, next), name.size()) : at + 1;
        name.replace(first, end - first, end - first, ' ');
    }
    return name;
}

Words splitName(const std::string& name) {
    Words words;
    bool isInWord = false;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const char c = name[at], before = at > 0 ? name[at - 1] : ' ';
        if (!std::exchange(isInWord, isCapital(c) || isSmallLetter(c) || isFigure(c)) ||
            (isCapital(c) && (!isCapital(before) || isSmallLetter(name[at + 1]))))
            words.emplace_back();
        if (isInWord) words.back() += c;
    }
    std::erase(words, "");
    for (std::string& word : words) word = lowerCase(word);
    return words;
}

bool isStorageWord(std::string_view word) {
    const std::size_t count = std::min(word.find_first_not_of(kDigits), word.size());
    return isListed(kStorageWords, word) || (count > 0 && isListed(" px frames ", word.substr(count))) ||
           withoutNumber(word) == "strip";
}

// "walkleft" and "heroidle" are two words each. "white" does not end in "hit", nor "birdie" in "die".
Words partedWord(const std::string& word) {
    if (actionSpelled(word) != Action::None) return {word};
    for (std::size_t at = 3; at + 2 <= word.size(); ++at) {
        const std::string head = word.substr(0, at), tail = word.substr(at);
        if ((isListed(" left right up down cycle ", tail) && actionSpelled(head) != Action::None) ||
            (at > 3 && isListed(" idle walk run jump attack hurt death ", withoutNumber(tail))))
            return {head, tail};
    }
    return {word};
}

}  // namespace

Words wordsOf(std::string_view name) {
    Words words;
    Words runs = splitName(withoutSizes(repairedUtf8(name)));
    if (const auto unit = std::ranges::find(runs, "frames");
        unit != runs.begin() && unit != runs.end() && isNumberWord(unit[-1]))
        runs.erase(unit - 1);
    for (const std::string& run : runs)
        for (const std::string& word : partedWord(run)) {
            const std::string last = words.empty() ? "" : words.back();
            if (isStorageWord(word)) continue;
            if (isListed(kQualifiers, last) || (isNumberWord(word) && actionSpelled(last) != Action::None))
                words.back() += "_" + word;
            else
                words.push_back(word);
        }
    return words;
}

std::string joinedWords(const Words& words) {
    return fmt::format("{}", fmt::join(words, "_"));
}

Words wordsWithout(Words words, const WordSet& unwanted) {
    std::erase_if(words, [&](const std::string& word) { return unwanted.contains(word); });
    return words;
}

Action actionSpelled(std::string_view word) {
    word = withoutNumber(word);
    Words forms{std::string(word)};
    for (const std::string_view ending : {"ing", "ed", "s"}) {
        if (!word.ends_with(ending) || word.size() < ending.size() + 3) continue;
        const std::string root(word.substr(0, word.size() - ending.size()));
        forms.insert(forms.end(), {root, root + "e"});
        if (root.back() == root[root.size() - 2]) forms.push_back(root.substr(0, root.size() - 1));
    }
    for (const auto& [action, list] : kActionWords)
        for (const std::string& form : forms)
            if (isListed(list, form)) return action;
    return Action::None;
}

bool hasAction(const Words& words, Action action) {
    return std::ranges::any_of(words, [&](const std::string& word) { return actionSpelled(word) == action; });
}

bool isActionWord(std::string_view word) {
    return actionSpelled(word) != Action::None;
}

bool hasAnyAction(const Words& words) {
    return std::ranges::any_of(words, isActionWord);
}

bool isNumberWord(std::string_view word) {
    return !word.empty() && std::ranges::all_of(word, isFigure);
}

const edit::FacingWord* facingOfWord(std::string_view word) {
    static constexpr edit::FacingWord kRarerWords[] = {{"top", Facing::Up, false},
                                                       {"bottom", Facing::Down, false},
                                                       {"forward", Facing::Down, false},
                                                       {"backward", Facing::Up, false},
                                                       {"sideways", Facing::Right, false}};
    const auto* rarer = std::ranges::find(kRarerWords, word, &edit::FacingWord::word);
    return rarer != std::end(kRarerWords) ? rarer : edit::facingSpelled(word);
}

bool isFacingWord(std::string_view word) {
    return facingOfWord(word) != nullptr;
}

bool isLookWord(std::string_view word) {
    const std::size_t joint = word.find('_');
    return isListed(kLookWords, withoutNumber(word)) ||
           (joint != std::string_view::npos && isListed(kQualifiers, word.substr(0, joint)));
}

bool isEffectWord(std::string_view word) {
    return isListed(kEffectWords, withoutNumber(word));
}

bool isAdvertWord(std::string_view word) {
    return isListed(kShowcaseWords, word.substr(0, word.find_first_of(kDigits)));
}

}  // namespace flipsheet::project
