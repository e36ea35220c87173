#include "core/project/organize/short_names.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "core/edit/clip_names.hpp"
#include "core/edit/facings.hpp"

namespace flipsheet::project {
namespace {

// `Arrow/Move.png` is not the character's own move. A plural, or "fx", only sorts the files.
bool namesAMissile(const Words& folder, const Words& stem) {
    return folder.size() == 1 && isEffectWord(folder[0]) && !folder[0].ends_with('s') &&
           !folder[0].ends_with("fx") && std::ranges::none_of(stem, isEffectWord);
}

// The stem's words, with the action or the facing that only a folder names.
Words tellingWords(const Strip& strip, bool foldersNameActions) {
    Words words = strip.words;
    // Among folders that name actions, so does one whose word we do not know.
    if (foldersNameActions && !strip.folders.empty() && !hasAnyAction(strip.allWords()) &&
        std::ranges::none_of(strip.folders.back(), isFacingWord)) {
        const Words added = wordsWithout(strip.folders.back(), {words.begin(), words.end()});
        words.insert(words.begin(), added.begin(), added.end());
    }
    for (const Words& folder : std::views::reverse(strip.folders)) {
        if (folder.empty()) continue;
        if (std::ranges::all_of(folder, isFacingWord)) {
            if (std::ranges::none_of(words, isFacingWord))
                words.insert(words.end(), folder.begin(), folder.end());
        } else if (std::ranges::all_of(words, isFacingWord) || namesAMissile(folder, words) ||
                   (hasAnyAction(folder) && !hasAnyAction(words))) {
            const Words added = wordsWithout(folder, {words.begin(), words.end()});
            words.insert(words.begin(), added.begin(), added.end());
        }
    }
    // A number that only keeps the files in order.
    if (words.size() > 1 && isNumberWord(words.front()) && hasAnyAction(words)) words.erase(words.begin());
    return words;
}

// Words that nearly all names have, so that one stray file does not keep every name long.
void dropSharedWords(std::vector<Words>& names) {
    const bool byActions = std::ranges::count_if(names, hasAnyAction) > 1;
    std::map<std::string, int> uses, leads;
    int counted = 0;
    for (const Words& words : names) {
        if (byActions && !hasAnyAction(words)) continue;
        ++counted;
        for (const std::string& word : WordSet(words.begin(), words.end())) ++uses[word];
        for (std::size_t at = 0; at < words.size() && actionSpelled(words[at]) == Action::None; ++at)
            ++leads[words[at]];
    }
    for (const auto& [word, count] : uses) {
        const bool isShared = count == counted || (byActions && 3 * leads[word] > 2 * counted);
        // One letter is as likely an initial as a facing.
        if (counted < 2 || !isShared || (isFacingWord(word) && word.size() > 1)) continue;
        const bool isAction = actionSpelled(word) != Action::None;
        std::vector<Words> shorter = names;
        bool loses = false;
        for (Words& words : shorter) {
            const auto place = std::ranges::find(words, word);
            if (place == words.end()) continue;
            Words rest = words;
            rest.erase(rest.begin() + (place - words.begin()));
            const bool isBare = std::ranges::all_of(
                rest, [](const std::string& left) { return isNumberWord(left) || isFacingWord(left); });
            loses = loses || (isAction && !hasAnyAction(rest)) || (isBare && !byActions);
            if (!isBare) words = std::move(rest);
        }
        if (!loses) names = std::move(shorter);
    }
}

// Equal names get the words by which their folders differ.
void tellEqualNamesApart(std::vector<Words>& names, const std::vector<const Strip*>& strips) {
    std::map<Words, std::vector<std::size_t>> equal;
    for (std::size_t index = 0; index < names.size(); ++index) equal[names[index]].push_back(index);
    for (const auto& entry : equal) {
        std::map<std::string, std::size_t> uses;
        for (const std::size_t index : entry.second) {
            const Words all = strips[index]->allWords();
            for (const std::string& word : WordSet(all.begin(), all.end())) ++uses[word];
        }
        for (const std::size_t index : entry.second)
            for (const std::string& word : strips[index]->allWords())
                if (uses[word] < entry.second.size() && std::ranges::count(names[index], word) == 0)
                    names[index].push_back(word);
    }
}

struct SpelledFacing {
    Words state{};
    const edit::FacingWord* word = nullptr;
};

// The last one in the name, which may take two words.
SpelledFacing facingIn(const Words& words) {
    for (auto end = std::ssize(words); end > 0; --end)
        for (const int length : {2, 1}) {
            if (end < length || std::ssize(words) == length) continue;
            const edit::FacingWord* word =
                facingOfWord(joinedWords({words.begin() + end - length, words.begin() + end}));
            if (word == nullptr) continue;
            Words state = words;
            state.erase(state.begin() + end - length, state.begin() + end);
            return {state, word};
        }
    return {words};
}

bool playsOnce(const Words& words) {
    const bool shootsOnTheMove = hasAction(words, Action::Travel) && std::ranges::count(words, "shoot") > 0;
    return hasAction(words, Action::Once) && !hasAction(words, Action::Rest) && !shootsOnTheMove &&
           std::ranges::count(words, "loop") == 0;
}

std::vector<ShortName> withFacingsFound(const std::vector<Words>& names) {
    std::vector<SpelledFacing> spelled;
    std::map<Words, std::set<std::string_view>> ofState;
    for (const Words& words : names)
        if (const SpelledFacing& found = spelled.emplace_back(facingIn(words)); found.word != nullptr)
            ofState[found.state].insert(found.word->word);
    // "up" or "back" is a facing only if some state has it beside another. A jump goes up and down anyway.
    std::set<std::string_view> proven;
    for (const auto& [state, words] : ofState)
        if (words.size() > (hasAction(state, Action::Leap) && words.contains("up") ? 2U : 1U))
            proven.insert(words.begin(), words.end());
    const bool sIsSide = proven.contains("d") && proven.contains("u");

    const auto travels = [](const Words& words) { return hasAction(words, Action::Travel); };
    std::vector<ShortName> result;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const auto& [state, word] = spelled[index];
        // `down` beside `idle_down` and `attack_down` is the walk.
        if (const auto* alone = facingOfWord(joinedWords(names[index]));
            alone != nullptr && proven.contains(alone->word) && std::ranges::none_of(names, travels)) {
            result.push_back({.action = "walk", .facing = alone->facing});
            continue;
        }
        const bool faces = word != nullptr && (word->plain || proven.contains(word->word));
        result.push_back({.action = joinedWords(faces ? state : names[index]),
                          .facing = !faces                         ? Facing::None
                                    : sIsSide && word->word == "s" ? Facing::Right
                                                                   : word->facing,
                          .playsOnce = playsOnce(names[index])});
    }
    return result;
}

Words ownerFolderOf(const Strip& strip) {
    for (const Words& folder : std::views::reverse(strip.folders))
        if (Words owner(folder.begin(), std::ranges::find_if(folder, isActionWord));
            !std::ranges::all_of(owner, isFacingWord))
            return owner;
    return {};
}

// By character, the facings of the rows or columns of its sheets, if all whose layout is known agree on them.
std::map<std::string, std::vector<Facing>> facingsOfRows(const Document& doc,
                                                         const std::vector<Strip>& strips,
                                                         const std::vector<ShortName>& names) {
    std::map<std::string, std::vector<Facing>> orders;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        std::map<std::pair<int, int>, Facing> byRow;
        for (const Clip& clip : strips[index].clips)
            if (const Rect& first = doc.spriteOf(clip.frames.front()).rect; clip.facing != Facing::None)
                byRow.emplace(std::pair(first.y, first.x), clip.facing);
        std::vector<Facing> order;
        order.reserve(byRow.size());
        for (const auto& row : byRow) order.push_back(row.second);
        if (order.size() < 4 || order.size() != strips[index].clips.size()) continue;
        if (std::vector<Facing>& known = orders.emplace(names[index].owner, order).first->second;
            known != order)
            known.clear();
    }
    return orders;
}

// A clip's state and facing, given the part of its name that its sheet's layout or its row has added.
std::pair<std::string, Facing> roleOfClip(const Strip& strip, std::size_t place, const ShortName& name,
                                          const std::string& tail, const std::vector<Facing>& rows,
                                          bool isAlone) {
    const Clip& clip = strip.clips[place];
    std::string state = name.owned();
    if (isNumberTail(tail)) {
        if (strip.clips.size() == 1) return {state, name.facing};
        if (name.facing == Facing::None && strip.clips.size() == rows.size() &&
            hasAnyAction(wordsOf(name.action)))
            return {state, rows[place]};
        return {state + "_" + std::to_string(place + 1), name.facing};
    }
    const std::string added = edit::withoutFacing("x" + tail, clip.facing).substr(1);
    // A number that no other clip of its sheet needs only kept it apart from another sheet's.
    const auto facesAlike = [&](const Clip& other) { return other.facing == clip.facing; };
    if (isNumberTail(added) && std::ranges::count_if(strip.clips, facesAlike) == 1)
        return {state, clip.facing};
    // The action that the file names counts for more than the one that its layout usually has.
    if (hasAnyAction(wordsOf(name.action)) && added == "_walk") return {state, clip.facing};
    return {
        isAlone && added.size() > 1 && !isNumberWord(added.substr(1, 1)) ? added.substr(1) : state + added,
        clip.facing};
}

}  // namespace

std::string ShortName::owned() const {
    return owner.empty() || (action + "_").starts_with(owner + "_") ? action : owner + "_" + action;
}

std::vector<ShortName> shortNamesOf(const std::vector<Strip>& strips, const std::vector<StripGroup>& groups) {
    std::vector<ShortName> all(strips.size());
    for (const StripGroup& group : groups) {
        std::vector<const Strip*> members;
        std::vector<Words> names;
        const auto namedByFolders = std::ranges::count_if(group.strips, [&](std::size_t index) {
            return !hasAnyAction(strips[index].words) && hasAnyAction(strips[index].allWords());
        });
        for (const std::size_t index : group.strips) {
            members.push_back(&strips[index]);
            Words& words = names.emplace_back(
                tellingWords(strips[index], 2 * namedByFolders > std::ssize(group.strips)));
            if (!std::ranges::all_of(words, isFacingWord)) continue;
            const Words folder = wordsOf(strips[index].file().parent_path().filename().string());
            if (hasAnyAction(folder)) words.insert(words.begin(), folder.begin(), folder.end());
        }
        dropSharedWords(names);
        tellEqualNamesApart(names, members);
        const std::vector<ShortName> found = withFacingsFound(names);
        for (std::size_t at = 0; at < found.size(); ++at) {
            ShortName& name = all[group.strips[at]] = found[at];
            name.owner = group.name;
            // What belongs to no character is told by its folder, as `slime_hit` is.
            if (groups.size() > 1 && group.name.empty() && !names[at].empty() &&
                isActionWord(names[at].front()))
                name.owner = joinedWords(ownerFolderOf(*members[at]));
            if (name.action.empty()) name.action = members[at]->stem;
        }
    }
    return all;
}

Document withShortNames(Document doc, const std::vector<Strip>& strips, const std::vector<ShortName>& names) {
    edit::ClipNames clipNames;
    std::map<ClipId, std::pair<std::string, Facing>> roles;
    std::set<ClipId> once;
    std::map<std::string, std::vector<Facing>> rows = facingsOfRows(doc, strips, names);
    for (std::size_t index = 0; index < strips.size(); ++index)
        for (std::size_t place = 0; strips[index].isNew && place < strips[index].clips.size(); ++place) {
            const Clip& clip = strips[index].clips[place];
            const std::optional<std::string> tail = strips[index].tailOf(clip);
            // Opening has numbered the tags that several files share.
            if (const auto tag = strips[index].tags.find(clip.id);
                tag != strips[index].tags.end() && clip.name.starts_with(tag->second) &&
                isNumberTail(clip.name.substr(tag->second.size())))
                clipNames[clip.id] = ShortName{names[index].owner, tag->second}.owned();
            if (!tail) continue;
            auto role = roleOfClip(strips[index], place, names[index], *tail, rows[names[index].owner],
                                   strips.size() == 1);
            // It has a mirror, or the user has turned it.
            if (role.second == Facing::None && clip.facing != Facing::None &&
                edit::withoutFacing(clip.name, clip.facing) == clip.name)
                clipNames[clip.id] = role.first;
            else
                clipNames[clip.id] = edit::facingClipName(role.first, (roles[clip.id] = role).second);
            if (names[index].playsOnce && clip.playback.mode == Mode::Loop) once.insert(clip.id);
        }
    doc = edit::renameClips(std::move(doc), clipNames);
    for (Shared<Clip>& shared : doc.clips)
        shared.update([&](Clip& clip) {
            if (once.contains(clip.id)) clip.playback.mode = Mode::Once;
            const auto role = roles.find(clip.id);
            // One that got a number would be its state's second clip of that facing.
            if (role == roles.end() || clip.name != clipNames[clip.id]) return;
            clip.facing = role->second.second;
            clip.state = clip.facing == Facing::None ? "" : role->second.first;
        });
    return edit::refreshMirrors(std::move(doc));
}

bool hasShortNames(const std::vector<Strip>& strips, const std::vector<ShortName>& names) {
    int old = 0, shortened = 0;
    for (std::size_t index = 0; index < strips.size(); ++index) {
        if (strips[index].isNew) continue;
        const Clip& clip = strips[index].clips.front();
        const auto isCalled = [&](const std::string& name) {
            return (clip.name + "_").starts_with(name + "_");
        };
        ++old;
        if (!strips[index].tailOf(clip) && (isCalled(names[index].action) || isCalled(names[index].owned())))
            ++shortened;
    }
    return 2 * shortened > old;
}

}  // namespace flipsheet::project
