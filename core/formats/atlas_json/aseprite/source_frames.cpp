#include "core/formats/atlas_json/aseprite/source_frames.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <tuple>

#include <utility>
#include "core/base/unicode.hpp"
#include "core/formats/atlas_json/aseprite/tag_names.hpp"

namespace flipsheet::formats {
namespace {

using Entries = std::vector<int>;

int lengthOf(const AnimationTag& tag) {
    return tag.to - tag.from + 1;
}

// Each public function is one way in which the names may count, and gives nothing if the tags gainsay it.
class CounterReader {
public:
    CounterReader(const std::vector<Region>& regions, const std::vector<AnimationTag>& tags,
                  TaggedNames names)
        : tags_(tags), names_(std::move(names)) {
        start_ = {.frames = Entries(regions.size()),
                  .tags = Entries(regions.size(), -1),
                  .usualNames = names_.usual};
        std::map<std::tuple<std::string_view, std::string_view, int>, std::size_t> trackOf;
        for (int entry = 0; entry < std::ssize(regions); ++entry) {
            const EntryName& name = names_.entries[entry];
            const auto [place, isNew] =
                trackOf.try_emplace({name.title, name.layer, regions[entry].take}, trackOf.size());
            if (isNew) start_.tracks.push_back({name.title, name.layer, regions[entry].take});
            Entries& entries = start_.tracks[place->second].entries;
            counters_.push_back(name.counter.value_or(static_cast<int>(entries.size())));
            entries.push_back(entry);
        }
        for (const AnimationTag& tag : tags) lastTagged_ = std::max(lastTagged_, tag.to);
        least_ = std::ranges::min(counters_);
        most_ = std::ranges::max(counters_);
    }

    // Names have their tag, and count through the whole export, which may have begun at any frame.
    std::optional<SourceFrames> throughTags() const {
        std::map<std::string_view, std::pair<int, int>> spans;
        for (const auto& [name, called] : names_.tagsCalled) {
            auto& [from, to] = spans[name] = {INT_MAX, 0};
            for (const int tag : called)
                from = std::min(from, tags_[tag].from), to = std::max(to, tags_[tag].to);
        }
        int lowest = -least_, highest = INT_MAX;
        bool passesTag = false;
        for (const Track& track : start_.tracks) {
            if (repeatsCounter(track.entries)) return {};
            for (const int entry : track.entries) {
                passesTag = passesTag || tagOf(entry) != tagOf(track.entries.front());
                if (tagOf(entry).empty()) continue;
                lowest = std::max(lowest, spans[tagOf(entry)].first - counters_[entry]);
                highest = std::min(highest, spans[tagOf(entry)].second - counters_[entry]);
            }
        }
        if (!passesTag || lowest > highest) return {};
        SourceFrames source = start_;
        const int shift = std::clamp(-likelyBase(), lowest, highest);
        std::ranges::transform(counters_, source.frames.begin(),
                               [&](int counter) { return counter + shift; });
        return source;
    }

    // Names have their tag, and count from its start.
    std::optional<SourceFrames> withinTags() {
        // A lone tag's name may be part of the title. It is not if the other tags' frames are absent.
        if (names_.tagsCalled.empty() ||
            (names_.tagsCalled.size() == 1 && !names_.marksTags && lastTagged_ <= most_ - least_))
            return {};
        std::vector<std::map<std::string_view, Entries>> entriesOfTags(start_.tracks.size());
        std::map<std::string_view, std::map<std::string_view, std::size_t>> titlesOfTag;
        for (std::size_t track = 0; track < start_.tracks.size(); ++track)
            for (const int entry : start_.tracks[track].entries) {
                Entries& entries = entriesOfTags[track][tagOf(entry)];
                counters_[entry] = names_.entries[entry].counter.value_or(static_cast<int>(entries.size()));
                entries.push_back(entry);
                auto& titles = titlesOfTag[tagOf(entry)];
                titles.emplace(start_.tracks[track].title, titles.size());
            }
        for (const int base : {likelyBase(), 0, least_}) {
            SourceFrames source = start_;
            Entries copies(counters_.size());
            bool fits = true;
            for (std::size_t track = 0; track < start_.tracks.size(); ++track)
                for (const auto& [name, entries] : entriesOfTags[track]) {
                    for (const int entry : entries)
                        source.frames[entry] = std::max(0, counters_[entry] - base);
                    if (name.empty()) continue;
                    // Drawings that have tags of one name list them in turn.
                    std::span<const int> called = names_.tagsCalled.at(std::string(name));
                    const auto& titles = titlesOfTag[name];
                    if (const std::size_t share = called.size() / titles.size();
                        called.size() % titles.size() == 0)
                        called = called.subspan(share * titles.at(start_.tracks[track].title), share);
                    fits = fits && placeRuns(runsOf(entries), called, base, source, copies);
                }
            if (fits) return withCopiesApart(std::move(source), copies);
        }
        return {};
    }

    // Names have no tag. A counter that starts again begins the next tag, layer or drawing.
    SourceFrames withoutTags() const {
        SourceFrames source = start_;
        Entries copies(counters_.size());
        Entries allTags(tags_.size());
        std::iota(allTags.begin(), allTags.end(), 0);
        const int base = baseOfWholeDrawing(source.warnings);
        for (const Track& track : start_.tracks) {
            const std::vector<Entries> runs = runsOf(track.entries);
            if (runs.size() > 1 && !tags_.empty() && runs.size() % tags_.size() == 0 &&
                placeRuns(runs, allTags, least_, source, copies))
                continue;
            const bool inOrder = runs.size() > 1 && restartsAtEachTag(track.entries);
            for (int run = 0, place = 0; run < std::ssize(runs); ++run)
                for (const int entry : runs[run]) {
                    source.frames[entry] = inOrder ? place++ : counters_[entry] - base;
                    source.tags[entry] = -1;
                    copies[entry] = inOrder ? 0 : run;
                }
        }
        // The usual format would have named the tag.
        if (!names_.usual && lastTagged_ > most_ - base) takeForOneTag(source);
        return withCopiesApart(std::move(source), copies);
    }

private:
    const std::string& tagOf(int entry) const { return names_.entries[entry].tag; }

    // {frame} counts from 0 and {frame1} from 1, but an empty first frame may have been left out.
    int likelyBase() const { return least_ == 1 && !names_.usual ? 1 : 0; }

    int baseOfWholeDrawing(std::vector<std::string>& warnings) const {
        if (least_ == 0 || most_ == lastTagged_) return 0;
        if (tags_.empty()) return likelyBase();
        if (least_ > lastTagged_ || (least_ == 1 && most_ - 1 == lastTagged_)) return least_;
        if (least_ == 1 && names_.usual && most_ == std::ssize(counters_))
            warnings.emplace_back(
                "No frame has the number 0, so it is taken for an empty one that was left out. If the names "
                "count from 1, the tags are off by one.");
        return likelyBase();
    }

    bool repeatsCounter(const Entries& entries) const {
        std::set<int> seen;
        return !std::ranges::all_of(entries, [&](int entry) { return seen.insert(counters_[entry]).second; });
    }

    std::vector<Entries> runsOf(const Entries& entries) const {
        if (!repeatsCounter(entries)) return {entries};
        std::vector<Entries> runs;
        for (const int entry : entries) {
            if (runs.empty() || counters_[entry] <= counters_[runs.back().back()]) runs.emplace_back();
            runs.back().push_back(entry);
        }
        return runs;
    }

    // As {tagframe} does in a sheet that is not split.
    bool restartsAtEachTag(const Entries& entries) const {
        return lastTagged_ < std::ssize(entries) &&
               std::ranges::any_of(
                   tags_, [](const AnimationTag& tag) { return tag.from > 0; }) &&
               std::ranges::all_of(
                   tags_,
                   [&](const AnimationTag& tag) {
                       return tag.from <= tag.to && counters_[entries[tag.from]] == least_;
                   });
    }

    // Gives the runs to those tags in turn, each as many as there are layers. Fails if one is too long.
    bool placeRuns(const std::vector<Entries>& runs, std::span<const int> tags, int base,
                   SourceFrames& source, Entries& copies) const {
        const std::size_t each = (runs.size() + tags.size() - 1) / tags.size();
        for (std::size_t run = 0; run < runs.size(); ++run) {
            int length = 0;
            for (const int entry : runs[run]) length = std::max(length, counters_[entry] - base + 1);
            int tag = tags[run / each];
            if (runs.size() == 1) tag = tagOfLength(tags, length).value_or(tag);
            if (length > lengthOf(tags_[tag])) return false;
            for (const int entry : runs[run]) {
                source.frames[entry] = tags_[tag].from + std::max(0, counters_[entry] - base);
                source.tags[entry] = tag;
                copies[entry] = static_cast<int>(run % each);
            }
        }
        return true;
    }

    std::optional<int> tagOfLength(std::span<const int> tags, int length) const {
        const auto found =
            std::ranges::find_if(tags, [&](int tag) { return lengthOf(tags_[tag]) == length; });
        return found == tags.end() ? std::nullopt : std::optional(*found);
    }

    void takeForOneTag(SourceFrames& source) const {
        const auto isAsLong = [&](const AnimationTag& tag) { return lengthOf(tag) == most_ - least_ + 1; };
        const auto isWhole = [&](const Track& track) {
            return std::ssize(track.entries) == most_ - least_ + 1;
        };
        if (std::ranges::count_if(tags_, isAsLong) != 1 || !std::ranges::all_of(source.tracks, isWhole))
            return;
        const auto tag = std::ranges::find_if(tags_, isAsLong);
        for (std::size_t entry = 0; entry < counters_.size(); ++entry) {
            source.frames[entry] = tag->from + counters_[entry] - least_;
            source.tags[entry] = static_cast<int>(tag - tags_.begin());
        }
        source.warnings.push_back(
            fmt::format("The sheet lacks some of its tags' frames. It is taken for an export of the tag {} "
                        "alone, which is as long.",
                        quotedBriefly(tag->name)));
    }

    static SourceFrames withCopiesApart(SourceFrames source, const Entries& copies) {
        for (const Track& whole : std::exchange(source.tracks, {})) {
            const std::size_t first = source.tracks.size();
            for (const int entry : whole.entries) {
                while (source.tracks.size() <= first + copies[entry])
                    source.tracks.push_back({whole.title, whole.layer, whole.cell,
                                             static_cast<int>(source.tracks.size() - first)});
                Track& track = source.tracks[first + copies[entry]];
                track.entries.push_back(entry);
                track.byTag = track.byTag || source.tags[entry] >= 0;
            }
        }
        return source;
    }

    const std::vector<AnimationTag>& tags_;
    TaggedNames names_;
    SourceFrames start_;  // with its tracks, and no more
    Entries counters_;
    int least_ = 0, most_ = 0;  // of those
    int lastTagged_ = -1;
};

}  // namespace

SourceFrames findSourceFrames(const std::vector<Region>& regions, const AsepriteLists& lists) {
    for (TaggedNames& names : readTaggedNames(regions, lists)) {
        CounterReader reader(regions, lists.tags, std::move(names));
        if (auto source = reader.throughTags()) return *std::move(source);
        if (auto source = reader.withinTags()) return *std::move(source);
    }
    TaggedNames names{readEntryNames(regions, {}, {lists.layers.begin(), lists.layers.end()})};
    return CounterReader(regions, lists.tags, std::move(names)).withoutTags();
}

}  // namespace flipsheet::formats
