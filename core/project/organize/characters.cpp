#include "core/project/organize/characters.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/base/free_names.hpp"

namespace flipsheet::project {
namespace {

// Whose a strip is, as far as its path says before it names an action.
struct StripOwner {
    std::vector<Words> folders{};
    Words prefix{};

    bool operator<(const StripOwner& other) const {
        return std::tie(folders, prefix) < std::tie(other.folders, other.prefix);
    }
    Words words() const {
        Words all;
        const auto add = [&](const Words& more) {
            for (const std::string& word : more)
                if (std::ranges::count(all, word) == 0) all.push_back(word);
        };
        std::ranges::for_each(folders, add);
        add(prefix);
        return all;
    }
};

struct OwnedStrips {
    StripOwner owner{};
    std::vector<std::size_t> strips{};
};

// "Attack" and "Idle_Base" name an action; "Fly Trap" with `idle` and `walk` in it does not.
bool namesItsAction(const Words& folder, const Strip& strip) {
    if (!hasAnyAction(strip.words)) return hasAnyAction(folder);
    return std::ranges::any_of(strip.words, [&](const std::string& word) {
        return isActionWord(word) && std::ranges::any_of(folder, [&](const std::string& other) {
                   return actionSpelled(other) == actionSpelled(word);
               });
    });
}

StripOwner ownerOf(const Strip& strip) {
    StripOwner owner;
    for (const Words& folder : strip.folders) {
        if (namesItsAction(folder, strip)) break;
        if (!std::ranges::all_of(folder, isFacingWord)) owner.folders.push_back(folder);
    }
    owner.prefix.assign(strip.words.begin(), std::ranges::find_if(strip.words, isActionWord));
    std::erase_if(owner.prefix, isFacingWord);
    if (owner.prefix.size() == 1 && isNumberWord(owner.prefix.front())) owner.prefix.clear();
    return owner;
}

bool isACharacter(const OwnedStrips& owned, const std::vector<Strip>& strips) {
    WordSet actions;
    for (const std::size_t index : owned.strips) {
        Words words = strips[index].allWords();
        for (const auto& [clip, tag] : strips[index].tags)
            for (std::string& word : wordsOf(tag)) words.push_back(std::move(word));
        if (strips[index].isEffect()) continue;
        for (const std::string& word : words)
            if (isActionWord(word)) actions.insert(word);
        const auto facings = std::ranges::count_if(
            strips[index].clips, [](const Clip& clip) { return clip.facing != Facing::None; });
        if (facings >= 4 && !hasAnyAction(words)) return true;
    }
    const Words named(actions.begin(), actions.end());
    return named.size() > 1 && (hasAction(named, Action::Rest) || hasAction(named, Action::Travel) ||
                                hasAction(named, Action::Leap));
}

template <class List>
bool beginsWith(const List& list, const List& start) {
    return list.size() >= start.size() && std::equal(start.begin(), start.end(), list.begin());
}

// `carry_idle` beside `idle` is the same character, and so is Knight/Old/knight_idle to Knight/knight_idle.
bool isPartOf(const StripOwner& part, const StripOwner& whole) {
    return beginsWith(part.folders, whole.folders) && beginsWith(part.prefix, whole.prefix) &&
           (part.folders == whole.folders || !whole.prefix.empty());
}

// For what is no character itself: the one that it is named after, or else the only one in its folder.
OwnedStrips* characterFor(const StripOwner& stray, std::vector<OwnedStrips>& characters) {
    OwnedStrips* best = nullptr;
    std::pair<bool, std::size_t> most{};
    for (OwnedStrips& character : characters) {
        const StripOwner& owner = character.owner;
        const std::pair<bool, std::size_t> nearness{
            !owner.prefix.empty() && beginsWith(stray.prefix, owner.prefix),
            static_cast<std::size_t>(std::ranges::mismatch(stray.folders, owner.folders).in1 -
                                     stray.folders.begin())};
        const bool isNear = nearness.first || beginsWith(stray.folders, owner.folders);
        if (!isNear || nearness < most) continue;
        best = nearness > most ? &character : nullptr;
        most = nearness;
    }
    return best;
}

std::vector<std::string> characterNames(const std::vector<OwnedStrips>& characters,
                                        const std::vector<Strip>& strips) {
    std::map<std::string, std::size_t> uses;
    for (const OwnedStrips& character : characters)
        for (const std::string& word : character.owner.words()) ++uses[word];
    std::vector<Words> names;
    std::map<Words, int> nearest;
    const auto ownWords = [&](Words words) {
        std::erase_if(words, [&](const std::string& word) { return uses[word] == characters.size(); });
        if (words.size() > 1 && isNumberWord(words.front())) words.erase(words.begin());
        // `skeleton_01` needs its number only beside another skeleton.
        if (words.size() > 1 && isNumberWord(words.back()) && uses[words.front()] == 1) words.pop_back();
        return words;
    };
    // The nearest folder and the prefix, unless it takes the further folders to tell two apart.
    for (const OwnedStrips& character : characters) {
        StripOwner near = character.owner;
        if (near.folders.size() > 1) near.folders = {near.folders.back()};
        ++nearest[names.emplace_back(ownWords(near.words()))];
    }
    std::vector<std::string> unique;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        Words words = names[index];
        if (words.empty() || nearest[words] > 1) words = ownWords(characters[index].owner.words());
        if (words.empty()) words = characters[index].owner.words();
        if (words.empty())
            words =
                wordsOf(strips[characters[index].strips.front()].file().parent_path().filename().string());
        unique.push_back(
            freeName(words.empty() ? "character" : joinedWords(words),
                     [&](const std::string& name) { return std::ranges::count(unique, name) == 0; }));
    }
    return unique;
}

}  // namespace

std::vector<StripGroup> groupByCharacter(std::vector<Strip> strips, const WordSet& lookWords) {
    std::map<StripOwner, std::vector<std::size_t>> owners;
    StripGroup all;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        strips[index].dropWords(lookWords);
        owners[ownerOf(strips[index])].push_back(index);
        all.strips.push_back(index);
    }
    std::vector<OwnedStrips> characters, strays;
    for (const auto& [owner, members] : owners) {
        const OwnedStrips owned{owner, members};
        const auto whole = std::ranges::find_if(
            characters, [&](const OwnedStrips& character) { return isPartOf(owned.owner, character.owner); });
        if (whole != characters.end())
            whole->strips.insert(whole->strips.end(), members.begin(), members.end());
        else
            (isACharacter(owned, strips) ? characters : strays).push_back(owned);
    }
    if (characters.size() < 2) return {all};

    StripGroup rest;
    for (const OwnedStrips& stray : strays) {
        OwnedStrips* character = characterFor(stray.owner, characters);
        std::vector<std::size_t>& members = character != nullptr ? character->strips : rest.strips;
        members.insert(members.end(), stray.strips.begin(), stray.strips.end());
    }
    const std::vector<std::string> names = characterNames(characters, strips);
    std::vector<StripGroup> groups;
    groups.reserve(characters.size() + 1);
    for (std::size_t index = 0; index < characters.size(); ++index)
        groups.push_back({names[index], characters[index].strips});
    if (!rest.strips.empty()) groups.push_back(std::move(rest));
    for (StripGroup& group : groups) std::ranges::sort(group.strips);
    std::ranges::sort(groups, {}, [](const StripGroup& group) {
        return std::pair(group.name.empty(), group.strips.front());
    });
    return groups;
}

}  // namespace flipsheet::project
