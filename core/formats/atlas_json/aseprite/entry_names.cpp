#include "core/formats/atlas_json/aseprite/entry_names.hpp"

#include <algorithm>

#include <array>
#include <unordered_map>
#include <utility>
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

// What is left of each name, as its parts are taken out.
using Remainders = std::vector<std::string>;

bool isWordPart(char c) {
    return isAsciiDigit(c) || isNameLetter(c);
}

// Of the space before a final number.
std::size_t placeOfFinalNumber(std::string_view text) {
    const std::size_t space = text.find_last_not_of(kDigits);
    return space != kNone && space + 1 < text.size() && text[space] == ' ' ? space : kNone;
}

std::optional<int> counterOf(std::string_view digits) {
    const std::optional<int> number = parseInteger(digits);
    return number && *number <= kMaxCoordinate ? number : std::nullopt;
}

// The known names that stand in the text as whole words. A counter may follow one at once.
std::vector<std::string_view> mentionsIn(std::string_view text, const KnownNames& known) {
    constexpr std::size_t kMostEdges = 24;
    std::vector<std::size_t> edges;
    for (std::size_t at = 0; at <= text.size() && edges.size() < kMostEdges; ++at)
        if (at == 0 || at == text.size() || !isNameLetter(text[at - 1]) || !isNameLetter(text[at]))
            edges.push_back(at);
    std::vector<std::string_view> found;
    for (auto start = edges.begin(); start != edges.end(); ++start)
        for (auto end = start + 1; end != edges.end(); ++end)
            if (const std::string_view words = text.substr(*start, *end - *start);
                known.contains(words) && std::ranges::any_of(words, isNameLetter))
                found.push_back(words);
    return found;
}

// A mention is part of the title if the text up to it, or from it on, stays while other mentions change.
void dropMentionsInTitles(const Remainders& texts, std::vector<std::vector<std::string_view>>& mentions) {
    const auto contexts = [&](std::size_t index, std::string_view name) {
        const std::size_t at = name.data() - texts[index].data();
        std::string after = texts[index].substr(at + name.size());
        std::erase_if(after, isAsciiDigit);
        return std::array{"<" + texts[index].substr(0, at + name.size()), ">" + std::string(name) + after};
    };
    std::unordered_map<std::string, KnownNames> companions;
    for (std::size_t index = 0; index < texts.size(); ++index)
        for (const std::string_view name : mentions[index]) {
            const auto other = std::ranges::find_if(mentions[index], [&](std::string_view each) {
                return each.data() >= name.data() + name.size() || name.data() >= each.data() + each.size();
            });
            for (const std::string& context : contexts(index, name))
                companions[context].insert(other == mentions[index].end() ? "" : *other);
        }
    for (std::size_t index = 0; index < texts.size(); ++index)
        std::erase_if(mentions[index], [&](std::string_view name) {
            const auto [upTo, fromOn] = contexts(index, name);
            return companions[upTo].size() > 1 ||
                   (companions[fromOn].size() > 1 && !companions[fromOn].contains(""));
        });
}

// Takes one known name out of each text that has any.
std::vector<std::string> takeMentions(Remainders& texts, const KnownNames& known) {
    std::vector<std::string> taken(texts.size());
    if (known.empty()) return taken;
    std::vector<std::vector<std::string_view>> mentions;
    for (const std::string& text : texts) mentions.push_back(mentionsIn(text, known));
    dropMentionsInTitles(texts, mentions);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (mentions[index].empty()) continue;
        std::string& text = texts[index];
        const auto digits = std::ranges::count_if(text, isAsciiDigit);
        const std::string_view best = std::ranges::max(mentions[index], {}, [&](std::string_view name) {
            const bool leavesCounter = std::ranges::count_if(name, isAsciiDigit) < digits;
            return std::pair(leavesCounter, name.size());
        });
        taken[index] = best;
        text.replace(best.data() - text.data(), best.size(), " ");
    }
    return taken;
}

// "#hit 2" is a frame of the tag "hit", or the only one of the tag "hit 2".
void takeMarkedTags(Remainders& texts, const KnownNames& tags, EntryNames& names) {
    for (std::size_t index = 0; index < texts.size(); ++index) {
        std::string& text = texts[index];
        for (std::size_t mark = text.find(" #"); mark != kNone; mark = text.find(" #", mark + 1)) {
            const std::string_view whole = std::string_view(text).substr(mark + 2);
            const std::string_view head = whole.substr(0, placeOfFinalNumber(whole));
            const bool goesOn = index > 0 && names.entries[index - 1].tag == head &&
                                counterOf(whole.substr(head.size())) > names.entries[index - 1].counter;
            const std::string_view tag = tags.contains(whole) && !goesOn ? whole : head;
            if (!tags.contains(tag)) continue;
            names.entries[index] = {.tag = std::string(tag), .counter = counterOf(whole.substr(tag.size()))};
            names.marksTags = true;
            text.erase(mark, tag.size() + 2);
            break;
        }
    }
}

// Brackets hold a layer, unless they hold a tag or a number in every name.
bool takeBracketedLayers(Remainders& texts, const KnownNames& tags, EntryNames& names) {
    const auto bracketsOf = [](std::string_view text) {
        const std::size_t open = text.find(" (");
        const std::size_t close = text.rfind(')');
        return open == kNone || close == kNone || close < open ? "" : text.substr(open, close + 1 - open);
    };
    const auto holdsLayer = [&](std::string_view text) {
        const std::string_view brackets = bracketsOf(text);
        if (brackets.size() <= 3) return false;
        const std::string_view inner = brackets.substr(2, brackets.size() - 3);
        const bool isCounter = text.ends_with(')') && std::ranges::all_of(inner, isAsciiDigit);
        return names.marksTags || (!tags.contains(inner) && !isCounter);
    };
    if (std::ranges::none_of(texts, holdsLayer)) return false;
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const std::string_view brackets = bracketsOf(texts[index]);
        if (brackets.empty()) continue;
        names.entries[index].layer = brackets.substr(2, brackets.size() - 3);
        texts[index].erase(brackets.data() - texts[index].data(), brackets.size());
    }
    return true;
}

// Only if the sheet was split by them, so that every name has one.
void takeListedLayers(Remainders& texts, const KnownNames& layers, EntryNames& names) {
    Remainders rest = texts;
    const std::vector<std::string> taken = takeMentions(rest, layers);
    if (std::ranges::count(taken, "") > 0) return;
    texts = std::move(rest);
    for (std::size_t index = 0; index < taken.size(); ++index) names.entries[index].layer = taken[index];
}

// The words with one underscore between them, so that it does not matter where parts were taken out.
std::string joinedWords(std::string_view text) {
    std::string words;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!isWordPart(text[at])) continue;
        if (!words.empty() && !isWordPart(text[at - 1])) words += '_';
        words += text[at];
    }
    return words;
}

void takeCounters(const Remainders& texts, EntryNames& names) {
    const std::vector<FrameName> parts =
        names.usual ? std::vector<FrameName>() : splitFrameNames({texts.begin(), texts.end()});
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const std::string_view text = texts[index];
        EntryName& entry = names.entries[index];
        const std::string_view title =
            names.usual ? text.substr(0, placeOfFinalNumber(text)) : parts[index].series;
        entry.title = joinedWords(names.usual ? title.substr(0, title.find(" #")) : title);
        entry.counter = counterOf(names.usual ? text.substr(title.size()) : parts[index].number);
    }
}

}  // namespace

EntryNames readEntryNames(const std::vector<Region>& regions, const KnownNames& tags,
                          const KnownNames& layers) {
    EntryNames names{std::vector<EntryName>(regions.size())};
    Remainders texts;
    bool allEnd = true;
    for (const Region& region : regions) {
        texts.emplace_back(withoutImageEnding(region.name));
        allEnd = allEnd && texts.back().size() < region.name.size();
    }
    names.usual = allEnd && std::ranges::any_of(texts, [](std::string_view text) {
                      return placeOfFinalNumber(text) != kNone || text.find(" #") != kNone;
                  });

    takeMarkedTags(texts, tags, names);
    const bool hasLayers = takeBracketedLayers(texts, tags, names);
    if (!names.marksTags) {
        std::vector<std::string> taken = takeMentions(texts, tags);
        for (std::size_t index = 0; index < taken.size(); ++index)
            names.entries[index].tag = std::move(taken[index]);
    }
    if (!hasLayers) takeListedLayers(texts, layers, names);
    takeCounters(texts, names);
    return names;
}

}  // namespace flipsheet::formats
