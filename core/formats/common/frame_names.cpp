#include "core/formats/common/frame_names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include <utility>
#include "core/base/strings.hpp"
#include "core/formats/common/frame_counter.hpp"
#include "core/formats/image_endings.hpp"

namespace flipsheet::formats {
namespace {

constexpr std::string_view kJoiners = " _-./\\:#(";
constexpr std::string_view kSides[] = {"left", "right", "up",    "down", "front", "back",
                                       "side", "north", "south", "east", "west"};

std::string_view lessJoinersAtEnd(std::string_view text) {
    return text.substr(0, text.find_last_not_of(kJoiners) + 1);
}

// A name on its way to being a FrameName.
struct CountedName {
    std::string_view stem{};
    FrameCounter counter{};

    std::string_view before() const { return counter.length == 0 ? stem : stem.substr(0, counter.at); }
    std::string_view number() const { return stem.substr(counter.at, counter.length); }
    std::string_view suffix() const {
        if (counter.length == 0 || counter.restVaries) return {};
        const std::string_view rest = stem.substr(counter.at + counter.length);
        return rest == ")" ? "" : rest;
    }
    // The suffix as it goes into a clip's name.
    std::string_view words() const {
        const std::string_view rest = suffix().substr(0, suffix().find('@'));
        return rest.substr(std::min(rest.find_first_not_of(" _-.)"), rest.size()));
    }
    std::string series() const {
        return suffix().empty() ? std::string(before())
                                : std::string(before()) + '\n' + std::string(suffix());
    }
};

using CountedSeries = std::vector<CountedName*>;

// p1_stand and p2_stand are two players, where walk1_left and walk2_left are two frames.
class CounterDoubts {
public:
    explicit CounterDoubts(const std::vector<CountedName>& names) {
        for (const CountedName& name : names) {
            if (name.counter.length == 0) continue;
            const std::string_view before = name.before();
            if (const std::size_t digit = before.find_last_of(kDigits); digit != std::string_view::npos)
                subjects_.insert(before.substr(0, digit + 1));
            if (!name.words().empty()) suffixes_[before].insert(name.words());
        }
    }

    bool countsFrames(const CountedSeries& series) const {
        const CountedName& first = *series.front();
        if (first.suffix().empty()) return true;
        if (series.size() == 1) return false;
        if (first.words().empty()) return true;
        const auto namesSubject = [&](const CountedName* name) {
            return subjects_.contains(name->stem.substr(0, name->counter.at + name->counter.length));
        };
        if (std::ranges::any_of(series, namesSubject)) return false;
        if (first.before().empty() || !isNameLetter(first.before().back())) return true;
        if (std::ranges::any_of(series, [](const CountedName* name) { return name->number()[0] == '0'; }))
            return true;
        const std::string words = lowerCase(first.words());
        return words.size() <= 2 || std::ranges::count(kSides, words) > 0 ||
               (series.size() > 2 && suffixes_.at(first.before()).size() == 1);
    }

private:
    std::unordered_set<std::string_view> subjects_;  // what stands before a counter, up to its last digit
    std::unordered_map<std::string_view, std::set<std::string_view>> suffixes_;
};

// Whether the numbers are a name's own digits, then a counter this wide: attack101, attack102, attack201.
bool countsInBlocks(const CountedSeries& series, std::size_t width, Numbering numbering) {
    std::map<std::string_view, std::set<int>> blocks;
    bool led = false;
    for (const CountedName* name : series) {
        const std::string_view number = name->number();
        const std::string_view lead = number.substr(0, number.size() - std::min(width, number.size()));
        const std::string_view count = number.substr(lead.size());
        // A counter that has run full goes on into the digits before it.
        if (count.size() == width && count.find_first_not_of('9') == std::string_view::npos) return false;
        led = led || lead.find_first_not_of('0') != std::string_view::npos;
        blocks[lead].insert(*parseInteger(count));
    }
    if (!led || numbering == Numbering::FourDigits) return led;
    return (width == 4 || blocks.size() > 1) && std::ranges::all_of(blocks, [&](const auto& block) {
               const std::set<int>& counts = block.second;
               const bool unbroken = *counts.rbegin() - *counts.begin() + 1 == std::ssize(counts);
               return *counts.begin() <= 1 && (width == 4 || (unbroken && counts.size() > 1));
           });
}

void giveDigitsToNames(const CountedSeries& series, Numbering numbering) {
    for (const std::size_t width : {4U, 3U, 2U}) {
        const auto isLonger = [&](const CountedName* name) { return name->counter.length > width; };
        if (std::ranges::none_of(series, isLonger) ||
            !countsInBlocks(series, width, width == 4 ? numbering : Numbering::Any))
            continue;
        for (CountedName* name : series) {
            FrameCounter& counter = name->counter;
            if (counter.length > width) counter.at += std::exchange(counter.length, width) - width;
        }
        return;
    }
}

FrameName frameNameOf(std::string_view whole, const CountedName& name) {
    if (name.counter.length == 0) {
        const std::string_view stem = withoutImageEnding(whole);
        return {stem, {}, whole.substr(stem.size()), std::string(stem), std::string(stem)};
    }
    std::string clip(lessJoinersAtEnd(name.before()));
    if (name.before().starts_with('/') && name.before().ends_with('/')) clip.erase(0, 1);
    if (!name.words().empty()) clip.append(clip.empty() ? "" : "_").append(name.words());
    return {name.before(), name.number(), whole.substr(name.counter.at + name.counter.length), name.series(),
            std::move(clip)};
}

}  // namespace

std::string_view withoutImageEnding(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    const bool ends =
        dot != std::string_view::npos && std::ranges::count(kImageEndings, lowerCase(name.substr(dot))) > 0;
    return ends ? name.substr(0, dot) : name;
}

std::string_view withoutDelay(std::string_view stem) {
    if (!stem.ends_with('s')) return stem;
    const std::string_view timed = stem.substr(0, stem.size() - (stem.ends_with("ms") ? 2 : 1));
    std::string_view rest = timed.substr(0, timed.find_last_not_of("0123456789.") + 1);
    if (rest.size() == timed.size() || rest.empty() || isNameLetter(rest.back())) return stem;
    rest = lessJoinersAtEnd(rest);
    if (rest.ends_with("delay")) rest = lessJoinersAtEnd(rest.substr(0, rest.size() - 5));
    return std::ranges::any_of(rest, isAsciiDigit) ? rest : stem;
}

std::vector<FrameName> splitFrameNames(const std::vector<std::string_view>& names, Numbering numbering) {
    std::vector<std::string_view> stems;
    stems.reserve(names.size());
    for (const std::string_view name : names) stems.push_back(withoutDelay(withoutImageEnding(name)));
    std::vector<CountedName> counted;
    counted.reserve(names.size());
    for (const FrameCounter& counter : findFrameCounters(stems))
        counted.push_back({stems[counted.size()], counter});

    std::unordered_map<std::string, CountedSeries> allSeries;
    for (CountedName& name : counted)
        if (name.counter.length > 0) allSeries[name.series()].push_back(&name);
    const CounterDoubts doubts(counted);
    for (const auto& [key, series] : allSeries) {
        if (doubts.countsFrames(series))
            giveDigitsToNames(series, numbering);
        else
            for (CountedName* name : series) name->counter = {};
    }

    std::vector<FrameName> parts;
    parts.reserve(names.size());
    for (const CountedName& name : counted) parts.push_back(frameNameOf(names[parts.size()], name));
    return parts;
}

}  // namespace flipsheet::formats
