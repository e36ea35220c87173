#include "core/compare/value_changes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/compare/conflict_record.hpp"
#include "core/compare/pairing.hpp"

namespace flipsheet::compare {
namespace {

std::string arrow(const ValueChanges& words, std::string_view key, const Json* old, const Json* now) {
    std::string from = words.before.value(key, old), to = words.after.value(key, now);
    if (from == to && old != nullptr && now != nullptr) {
        from = spelled(*old);
        to = spelled(*now);
    }
    return fmt::format("{} → {}", from, to);
}

std::string durationChange(const ValueChanges& words, const Json& old, const Json& now) {
    std::string text = arrow(words, "duration_ms", &old, &now);
    if (words.before.countsGameFrames(old) || words.after.countsGameFrames(now))
        text += fmt::format(" ({} → {})", words.before.gameFrames(old), words.after.gameFrames(now));
    return text;
}

bool isReordered(const Pairing& pairs, std::size_t count) {
    std::vector<int> earlierPlaces;
    for (std::size_t place = 0; place < count; ++place)
        if (pairs.leftOf(place) >= 0) earlierPlaces.push_back(pairs.leftOf(place));
    return !std::ranges::is_sorted(earlierPlaces);
}

void addListChanges(const ValueChanges& words, std::string_view key, Items old, Items now, Lines& lines) {
    const std::size_t count = lines.size();
    const Pairing pairs = pairVersions(old, now);
    for (std::size_t place = 0; place < old.size(); ++place)
        if (pairs.rightOf(place) < 0) lines.push_back(titleOf(key, old[place]) + " removed");
    for (std::size_t place = 0; place < now.size(); ++place) {
        const std::string title = titleOf(key, now[place]);
        if (pairs.leftOf(place) < 0)
            lines.push_back(title + " added");
        else
            for (const std::string& change : words.of(old[pairs.leftOf(place)], now[place]))
                lines.push_back(fmt::format("{}: {}", title, change));
    }
    // The order of these two decides what is drawn and exported.
    const bool showsOrder = key == "layers" || key == "variants";
    if (lines.size() == count || (showsOrder && isReordered(pairs, now.size())))
        lines.push_back(labelOf(key) + " reordered");
}

}  // namespace

Lines ValueChanges::of(const Json& old, const Json& now, std::initializer_list<std::string_view> told) const {
    Lines lines;
    for (const auto& [key, values] : keysOf({&now, &old})) {
        const Json* from = values[1];
        const Json* to = values[0];
        if (same(from, to) || std::ranges::count(told, key) > 0) continue;
        const auto bothAre = [&](const auto& test) {
            return (from == nullptr || test(*from)) && (to == nullptr || test(*to));
        };
        const std::size_t count = lines.size();
        if (key == kConflictKey && bothAre([](const Json& value) { return value.is_object(); })) {
            lines.emplace_back(to != nullptr ? "has a merge conflict" : "merge conflict settled");
        } else if (key == "duration_ms" && from != nullptr && to != nullptr) {
            lines.push_back(durationChange(*this, *from, *to));
        } else if (bothAre([](const Json& value) { return value.is_object(); })) {
            for (const std::string& change : of(member(old, key), member(now, key)))
                lines.push_back(key == "data" ? change : labelOf(key) + " " + change);
        } else if (key != "combo" &&
                   bothAre([](const Json& value) { return value.is_array() && !isNumberList(value); })) {
            addListChanges(*this, key, itemsOf(from), itemsOf(to), lines);
        }
        if (lines.size() == count) lines.push_back(labelOf(key) + " " + arrow(*this, key, from, to));
    }
    return lines;
}

}  // namespace flipsheet::compare
