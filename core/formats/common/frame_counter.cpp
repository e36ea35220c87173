#include "core/formats/common/frame_counter.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>

#include "core/base/strings.hpp"
#include "core/formats/common/frame_names.hpp"

namespace flipsheet::formats {
namespace {

// Views of a name's runs of digits.
using DigitRuns = std::vector<std::string_view>;

// Also gives the name with a 0 for each of them.
std::string findDigitRuns(std::string_view stem, DigitRuns& runs) {
    std::string shape;
    for (std::size_t at = 0; at < stem.size();) {
        const std::size_t start = at;
        while (at < stem.size() && isAsciiDigit(stem[at])) ++at;
        if (at > start) runs.push_back(stem.substr(start, at - start));
        shape += at > start ? '0' : stem[at++];
    }
    return shape;
}

// 32x32, @2x, @1.5x, v2 or strip8, in a name whose numbers are all 0.
bool isMeasure(std::string_view before, std::string_view after) {
    const auto endsInWord = [&](std::string_view word) {
        return before.ends_with(word) &&
               (before == word || !isNameLetter(before[before.size() - word.size() - 1]));
    };
    const bool times = after.starts_with('x') && (after.size() == 1 || !isNameLetter(after[1]));
    return times || after.starts_with(".0x") || before.ends_with("0x") || before.ends_with('@') ||
           endsInWord("v") || endsInWord("strip");
}

// One of the numbers that names of a shape have.
struct NumberPlace {
    std::size_t index = 0;
    bool measure = false;
    bool glued = false;  // to a word before it
    bool final = false;
    bool varies = false;
};

// The names that differ only in their numbers.
class NameFamily {
public:
    NameFamily(const std::string& shape, const std::vector<std::size_t>& members,
               const std::vector<DigitRuns>& runs)
        : members_(members), runs_(runs) {
        const std::string lower = lowerCase(shape);
        const std::string_view text = lower;
        const std::size_t fileName = text.find_last_of("/\\") + 1;
        std::size_t index = 0;
        for (std::size_t at = 0; (at = text.find('0', at)) != std::string_view::npos; ++at, ++index) {
            if (at < fileName) continue;
            const std::string_view before = text.substr(0, at);
            const std::string_view after = text.substr(at + 1);
            const auto differs = [&](std::size_t name) { return runs[name][index] != first(index); };
            places_.push_back({.index = index,
                               .measure = isMeasure(before, after),
                               .glued = at > 0 && isNameLetter(before.back()),
                               .final = after.empty() || (after == ")" && before.ends_with('(')),
                               .varies = std::ranges::any_of(members, differs)});
        }
    }

    // Photoshop's export of layers: hero_0000_Layer-3, hero_0001_Layer-2.
    std::optional<std::size_t> layerCounter() const {
        if (places_.size() < 2 || !places_.back().varies) return {};
        const NumberPlace& place = places_[places_.size() - 2];
        if (place.glued || first(place.index).size() != 4 || !first(place.index).starts_with('0')) return {};
        std::unordered_set<std::string_view> seen;
        for (const std::size_t name : members_)
            if (!seen.insert(runs_[name][place.index]).second) return {};
        return place.index;
    }

    std::optional<std::size_t> counter() const {
        const NumberPlace* last = nullptr;
        const NumberPlace* lastVarying = nullptr;
        for (const NumberPlace& place : places_) {
            if (place.measure) continue;
            last = &place;
            if (place.varies) lastVarying = &place;
        }
        if (lastVarying != nullptr) {
            // attack1_0 and attack2_0 are two first frames, but walk_0_p1 and walk_1_p1 are one clip.
            const bool starts = parseInteger(first(last->index)).value_or(2) <= 1;
            return (starts && (!last->glued || lastVarying->glued) ? last : lastVarying)->index;
        }
        if (places_.empty() || !places_.back().final) return {};
        if (places_.back().measure && !places_.back().varies) return {};
        return places_.back().index;
    }

private:
    std::string_view first(std::size_t index) const { return runs_[members_.front()][index]; }

    const std::vector<std::size_t>& members_;
    const std::vector<DigitRuns>& runs_;
    std::vector<NumberPlace> places_;
};

}  // namespace

std::vector<FrameCounter> findFrameCounters(const std::vector<std::string_view>& stems) {
    std::vector<DigitRuns> runs(stems.size());
    std::unordered_map<std::string, std::vector<std::size_t>> families;
    for (std::size_t name = 0; name < stems.size(); ++name)
        families[findDigitRuns(stems[name], runs[name])].push_back(name);

    std::vector<FrameCounter> counters(stems.size());
    for (const auto& [shape, members] : families) {
        const NameFamily family(shape, members, runs);
        const std::optional<std::size_t> ofLayers = family.layerCounter();
        const std::optional<std::size_t> index = ofLayers ? ofLayers : family.counter();
        if (!index) continue;
        for (const std::size_t name : members) {
            const std::string_view digits = runs[name][*index];
            counters[name] = {static_cast<std::size_t>(digits.data() - stems[name].data()), digits.size(),
                              ofLayers.has_value()};
        }
    }
    return counters;
}

}  // namespace flipsheet::formats
