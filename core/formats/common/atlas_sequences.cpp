#include <fmt/core.h>

#include <numeric>
#include <unordered_map>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/formats/common/atlas.hpp"
#include "core/formats/files.hpp"
#include "core/formats/image_endings.hpp"
#include "core/model/sheet_source.hpp"

namespace flipsheet::formats {
namespace {

std::vector<bool> usedRegions(const Atlas& atlas) {
    std::vector<bool> used(atlas.regions.size());
    for (const Sequence& sequence : atlas.sequences)
        for (const int region : sequence.regions) used[region] = true;
    return used;
}

struct NumberedName {
    std::string_view prefix;
    std::string_view number;
};

// "run_07.png" gives "run_" and "07"; "run (7)" gives "run (" and "7".
NumberedName splitName(std::string_view name, std::size_t frameDigits) {
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos && std::ranges::count(kImageEndings, lowerCase(name.substr(dot))) > 0)
        name = name.substr(0, dot);
    const std::string_view open = name.substr(0, name.size() - (name.ends_with(')') ? 1 : 0));
    std::size_t start = open.find_last_not_of("0123456789") + 1;
    if (start == open.size() || (open.size() < name.size() && !open.substr(0, start).ends_with('(')))
        return {name, {}};
    if (frameDigits > 0 && open.size() - start > frameDigits && open[start] != '0')
        start = open.size() - frameDigits;
    return {open.substr(0, start), open.substr(start)};
}

}  // namespace

Status addTaggedSequences(Atlas& atlas, const std::vector<AnimationTag>& tags) {
    const int count = static_cast<int>(atlas.regions.size());
    std::int64_t frames = 0;
    for (const AnimationTag& tag : tags) {
        const int last = std::min(tag.to, count - 1);
        const bool empty = tag.from > last;
        if (empty || last != tag.to)
            atlas.warnings.push_back(
                fmt::format("The tag {} runs from frame {} to {}, but the file has {}; it was {}.",
                            quotedBriefly(tag.name), tag.from + 1, tag.to + 1, counted(count, "frame"),
                            empty ? "left out" : "shortened"));
        if (empty) continue;
        frames += last - tag.from + 1;
        if (frames > kMaxFrames) return tooMany("frames");
        Sequence sequence{tag.name, std::vector<int>(last - tag.from + 1), playbackOf(tag)};
        std::iota(sequence.regions.begin(), sequence.regions.end(), tag.from);
        atlas.sequences.push_back(std::move(sequence));
    }

    const std::string name = atlas.sequences.empty() ? "" : "untagged";
    const std::vector<bool> used = usedRegions(atlas);
    for (int region = 0; region < count; ++region) {
        if (used[region]) continue;
        if (region == 0 || used[region - 1]) atlas.sequences.push_back({name});
        atlas.sequences.back().regions.push_back(region);
    }
    return {};
}

void checkFrameOrder(Atlas& atlas) {
    std::vector<Region>& regions = atlas.regions;
    const auto numberOf = [](const Region& region) { return parseInteger(splitName(region.name, 0).number); };
    const auto inSeries = [&](const Region& region) {
        return numberOf(region) && splitName(region.name, 0).prefix == splitName(regions[0].name, 0).prefix;
    };
    if (!std::ranges::all_of(regions, inSeries) || std::ranges::is_sorted(regions, {}, numberOf)) return;
    if (std::ranges::is_sorted(regions, {}, &Region::name)) {
        std::ranges::stable_sort(regions, {}, numberOf);
        atlas.warnings.emplace_back(
            "The frames were sorted as text, with 10 before 2; their numbers are followed instead.");
    } else {
        atlas.warnings.emplace_back(
            "The frames do not stand in the order of their numbers. Tags count them as they stand; "
            "if that is wrong, export the file again.");
    }
}

void addNamedSequences(Atlas& atlas, std::size_t frameDigits) {
    const std::vector<bool> used = usedRegions(atlas);
    const std::size_t first = atlas.sequences.size();
    std::vector<std::string_view> numbers(atlas.regions.size());
    std::unordered_map<std::string_view, std::size_t> sequenceOf;
    for (int index = 0; index < std::ssize(atlas.regions); ++index) {
        if (used[index]) continue;
        const Region& region = atlas.regions[index];
        const auto [prefix, number] =
            region.index >= 0 ? NumberedName{region.name, {}} : splitName(region.name, frameDigits);
        numbers[index] = number;
        const auto [entry, isNew] = sequenceOf.try_emplace(prefix, atlas.sequences.size());
        if (isNew)
            atlas.sequences.push_back({std::string(
                number.empty() ? prefix : prefix.substr(0, prefix.find_last_not_of(" _-./\\:#(") + 1))});
        atlas.sequences[entry->second].regions.push_back(index);
    }
    for (Sequence& sequence : std::span(atlas.sequences).subspan(first))
        std::ranges::stable_sort(sequence.regions, [&](int a, int b) {
            const int order = atlas.regions[a].index - atlas.regions[b].index;
            return order != 0 ? order < 0 : naturalLess(numbers[a], numbers[b]);
        });
}

}  // namespace flipsheet::formats
