#include "core/formats/atlas_json/aseprite/drawings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace flipsheet::formats {
namespace {

// A drawing lists its tags by their first frame, and the longer of two before the other. So a break in
// that order begins another's, and so may any tag that starts at 0.
std::vector<int> listsOfTags(const std::vector<AnimationTag>& tags, bool breakAtZero) {
    std::vector<int> lists(tags.size());
    for (std::size_t index = 1; index < tags.size(); ++index) {
        const AnimationTag& tag = tags[index];
        const AnimationTag& before = tags[index - 1];
        const bool breaks = tag.from != before.from ? tag.from < before.from
                                                    : tag.to > before.to || tag.name == before.name ||
                                                          (breakAtZero && tag.from == 0);
        lists[index] = lists[index - 1] + (breaks ? 1 : 0);
    }
    return lists;
}

int countOf(const std::vector<int>& lists) {
    return lists.empty() ? 0 : lists.back() + 1;
}

// In order. Where some drawings have no tags, a list goes to the first one that it fills, or else fits.
std::vector<int> drawingsOfLists(const std::vector<int>& lists, const std::vector<AnimationTag>& tags,
                                 const std::vector<int>& lengths) {
    constexpr std::ptrdiff_t kMostSkipped = 100;
    std::vector<int> needed(countOf(lists));
    for (std::size_t tag = 0; tag < tags.size(); ++tag)
        needed[lists[tag]] = std::max(needed[lists[tag]], tags[tag].to + 1);
    std::vector<int> drawings;
    auto next = lengths.begin();
    for (const int length : needed) {
        const auto spare = (lengths.end() - next) - (std::ssize(needed) - std::ssize(drawings));
        const auto end = next + std::min(spare, kMostSkipped) + 1;
        auto found = std::find(next, end, length);
        if (found == end) found = std::find_if(next, end, [&](int frames) { return frames > length; });
        next = (found == end ? next : found) + 1;
        drawings.push_back(static_cast<int>(next - 1 - lengths.begin()));
    }
    return drawings;
}

// Gives false if that took a guess.
bool shareTags(Drawings& drawings, const std::vector<AnimationTag>& tags) {
    const int count = static_cast<int>(drawings.lengths.size());
    std::vector<int> lists = drawings.listOfTag;
    if (std::vector<int> more = listsOfTags(tags, true); countOf(lists) < count && countOf(more) <= count)
        lists = std::move(more);
    if (countOf(lists) > count) return false;
    const std::vector<int> ofList = drawingsOfLists(lists, tags, drawings.lengths);
    for (std::size_t tag = 0; tag < tags.size(); ++tag) drawings.ofTag[tag] = ofList[lists[tag]];
    return tags.empty() || countOf(lists) == count;
}

// A name that comes again begins the next drawing's. Gives false if that does not work out.
bool shareSlices(Atlas& atlas, std::size_t drawings) {
    std::vector<std::vector<AnimationSlice>> shares(1);
    std::set<std::string_view> seen;
    for (const AnimationSlice& slice : atlas.slices.front()) {
        if (!seen.insert(slice.name).second) {
            seen = {slice.name};
            shares.emplace_back();
        }
        shares.back().push_back(slice);
    }
    if (shares.size() != drawings) return seen.empty();
    atlas.slices = std::move(shares);
    return true;
}

}  // namespace

Drawings findDrawings(Atlas& atlas, const SourceFrames& source, const std::vector<AnimationTag>& tags) {
    Drawings drawings{.ofTag = std::vector(tags.size(), -1), .listOfTag = listsOfTags(tags, false)};
    // Other formats may leave layers and drawings looking alike. Then only the tags' order tells.
    const bool severalLists = countOf(drawings.listOfTag) > 1;
    std::map<std::pair<std::string_view, int>, int> numbers;
    for (const Track& track : source.tracks) {
        const std::string_view title = source.usualNames || severalLists ? std::string_view(track.title) : "";
        const int drawing =
            numbers.try_emplace({title, severalLists ? track.copy : 0}, static_cast<int>(numbers.size()))
                .first->second;
        drawings.ofTrack.push_back(drawing);
        drawings.lengths.resize(numbers.size());
        for (const int entry : track.entries)
            drawings.lengths[drawing] = std::max(drawings.lengths[drawing], source.frames[entry] + 1);
    }
    if (numbers.size() == 1) return drawings;

    if (!std::ranges::all_of(source.tracks, &Track::byTag) && !shareTags(drawings, tags))
        atlas.warnings.emplace_back(
            "The sheet holds several drawings, and does not say whose each tag is. If a clip is wrong, "
            "export "
            "with the tags split.");
    if (!shareSlices(atlas, numbers.size()))
        atlas.warnings.emplace_back(
            "The sheet holds several drawings, and does not say whose each slice is, so all have them all.");
    for (std::size_t track = 0; track < source.tracks.size() && atlas.slices.size() > 1; ++track)
        for (const int entry : source.tracks[track].entries)
            atlas.regions[entry].drawing = drawings.ofTrack[track];
    return drawings;
}

}  // namespace flipsheet::formats
