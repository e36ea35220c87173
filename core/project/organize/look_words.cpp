#include "core/project/organize/look_words.hpp"

#include <algorithm>
#include <iterator>

namespace flipsheet::project {
namespace {

// Words spread from pair to pair, so a strip need not meet all its kind.
std::size_t partnersAmong(std::size_t strips) {
    return strips <= 200 ? 12 : 3;
}

struct LookVotes {
    int pairs = 0, twins = 0, changed = 0;
    bool isRecolored = false, keepsOutline = false;
};

bool namesALook(const WordSet& difference) {
    return 2 * std::ranges::count_if(difference, isLookWord) > std::ssize(difference);
}

void voteOn(LookVotes& votes, const StripLikeness& likeness, bool isNamed) {
    // A red and a blue ninja may wear other hoods, as long as they stand alike.
    const bool isRecolored = isNamed ? likeness.isOneLayout() && likeness.ofLarger >= 0.8
                                     : likeness.ofLarger >= 0.985 && likeness.sameEdges >= 0.8;
    const bool isAddedTo = likeness.isOneLayout() && likeness.ofSmaller >= 0.98 &&
                           (likeness.sameColors >= 0.9 || (isNamed && likeness.sameEdges >= 0.5));
    ++votes.pairs;
    if (!isRecolored && !isAddedTo) return;
    ++votes.twins;
    votes.changed += likeness.ofLarger < 1 || likeness.sameColors < 1 ? 1 : 0;
    votes.keepsOutline = votes.keepsOutline || likeness.ofLarger >= 0.985;
    votes.isRecolored = votes.isRecolored || (isRecolored && likeness.sameColors < 0.8);
}

// Strips of one action and facing, as only those can be looks of one another. Stills are not animations.
std::map<Words, std::vector<const Strip*>> stripsByRole(const std::vector<Strip>& strips) {
    std::map<Words, std::vector<const Strip*>> roles;
    for (const Strip& strip : strips) {
        Words role;
        for (const std::string& word : strip.allWords())
            if (actionSpelled(word) != Action::None || isFacingWord(word)) role.push_back(word);
        if (role.empty() && strip.clips.size() == 1 && strip.clips.front()->frames.size() == 1) continue;
        const Size size = strip.sheets.front()->size;
        role.push_back(std::to_string(size.w) + "x" + std::to_string(size.h));
        roles[role].push_back(&strip);
    }
    return roles;
}

// Those that few of their actions' strips have. An axe, among eight things to carry, is no look.
WordSet rareWords(const std::map<Words, std::vector<const Strip*>>& roles) {
    std::map<std::string, std::pair<std::size_t, std::size_t>> shares;
    for (const auto& [role, alike] : roles) {
        std::map<std::string, std::size_t> uses;
        for (const Strip* strip : alike) {
            const Words all = strip->allWords();
            for (const std::string& word : WordSet(all.begin(), all.end())) ++uses[word];
        }
        for (const auto& [word, count] : uses) {
            shares[word].first += count;
            shares[word].second += alike.size();
        }
    }
    WordSet rare;
    for (const auto& [word, share] : shares)
        if (4 * share.first < share.second) rare.insert(word);
    return rare;
}

WordSet provenWords(const std::map<WordSet, LookVotes>& votes, const WordSet& rare) {
    std::vector<std::pair<WordSet, LookVotes>> ranking(votes.begin(), votes.end());
    std::ranges::stable_sort(
        ranking, {}, [](const auto& entry) { return std::pair(-entry.second.twins, entry.first.size()); });
    WordSet looks;
    for (const auto& [difference, vote] : ranking) {
        if (vote.changed == 0 || 3 * vote.twins < 2 * vote.pairs) continue;
        const Words fresh = wordsWithout({difference.begin(), difference.end()}, looks);
        const bool onlyAdds = !vote.keepsOutline && (!vote.isRecolored || difference.size() > 2);
        if (onlyAdds && wordsWithout(fresh, rare).size() < fresh.size()) continue;
        // A few pairs that differ in a known look and in more are strips that one look has named otherwise.
        const bool isMisnamed =
            fresh.size() < difference.size() && 4 * vote.twins < ranking.front().second.twins;
        // One pair is little proof, so the rest of their names must agree.
        const bool isProven = vote.twins > 1 || (vote.isRecolored && difference.size() <= 2 &&
                                                 !std::ranges::all_of(difference, isNumberWord));
        if (std::ranges::all_of(fresh, isLookWord) || (isProven && !isMisnamed))
            looks.insert(fresh.begin(), fresh.end());
    }
    return looks;
}

}  // namespace

WordSet findLookWords(const std::vector<Strip>& strips, StripPixels& pixels) {
    std::map<WordSet, LookVotes> votes;
    const std::map<Words, std::vector<const Strip*>> roles = stripsByRole(strips);
    for (const auto& [role, alike] : roles) {
        const std::size_t mostPartners = partnersAmong(alike.size());
        std::vector<WordSet> words;
        for (const Strip* strip : alike) {
            const Words all = strip->allWords();
            words.emplace_back(all.begin(), all.end());
        }
        for (std::size_t later = 1; later < alike.size(); ++later) {
            std::vector<std::pair<WordSet, const Strip*>> partners;
            for (std::size_t earlier = later - std::min(later, 16 * mostPartners); earlier < later;
                 ++earlier) {
                WordSet difference;
                std::ranges::set_symmetric_difference(words[earlier], words[later],
                                                      std::inserter(difference, difference.end()));
                if (!difference.empty() && (alike[earlier]->isNew || alike[later]->isNew))
                    partners.emplace_back(std::move(difference), alike[earlier]);
            }
            std::ranges::stable_sort(partners, {}, [](const auto& partner) { return partner.first.size(); });
            partners.resize(std::min(partners.size(), mostPartners));
            for (const auto& [difference, partner] : partners)
                voteOn(votes[difference], pixels.compare(*partner, *alike[later]), namesALook(difference));
        }
    }
    return provenWords(votes, rareWords(roles));
}

}  // namespace flipsheet::project
