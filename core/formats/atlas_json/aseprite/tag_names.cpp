#include "core/formats/atlas_json/aseprite/tag_names.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace flipsheet::formats {
namespace {

// A tag's name format may add to the name that entries have for it: "cat-run" is listed for "cat #run 0".
enum class TagSpelling { Same, Prefixed, Suffixed };

// What entries may call the tag, the longest first.
std::vector<std::string_view> shortNames(std::string_view name, TagSpelling spelling) {
    constexpr std::size_t kMostNames = 8;
    if (spelling == TagSpelling::Same) return {name};
    const auto isJoiner = [](char c) { return !isNameLetter(c) && !isAsciiDigit(c); };
    std::vector<std::string_view> names;
    for (std::size_t cut = 1; cut < name.size() && names.size() < kMostNames; ++cut) {
        if (spelling == TagSpelling::Prefixed && isJoiner(name[cut - 1])) names.push_back(name.substr(cut));
        if (spelling == TagSpelling::Suffixed && isJoiner(name[name.size() - cut]))
            names.push_back(name.substr(0, name.size() - cut));
    }
    return names;
}

TaggedNames namesAsSpelt(const std::vector<Region>& regions, const AsepriteLists& lists,
                         TagSpelling spelling) {
    KnownNames known;
    for (const AnimationTag& tag : lists.tags)
        for (const std::string_view name : shortNames(tag.name, spelling)) known.insert(name);
    known.erase("");
    TaggedNames names{readEntryNames(regions, known, {lists.layers.begin(), lists.layers.end()})};

    KnownNames used;
    for (const EntryName& entry : names.entries)
        if (!entry.tag.empty()) used.insert(entry.tag);
    for (int tag = 0; tag < std::ssize(lists.tags); ++tag) {
        const std::vector<std::string_view> spelt = shortNames(lists.tags[tag].name, spelling);
        const auto name =
            std::ranges::find_if(spelt, [&](std::string_view each) { return used.contains(each); });
        if (name != spelt.end()) names.tagsCalled[std::string(*name)].push_back(tag);
    }
    for (EntryName& entry : names.entries)
        if (!names.tagsCalled.contains(entry.tag)) entry.tag.clear();
    return names;
}

}  // namespace

std::vector<TaggedNames> readTaggedNames(const std::vector<Region>& regions, const AsepriteLists& lists) {
    std::vector<TaggedNames> ways;
    if (lists.tags.empty()) return ways;
    for (const TagSpelling spelling : {TagSpelling::Same, TagSpelling::Prefixed, TagSpelling::Suffixed}) {
        TaggedNames names = namesAsSpelt(regions, lists, spelling);
        if (!names.tagsCalled.empty()) ways.push_back(std::move(names));
        if (!ways.empty() && spelling == TagSpelling::Same) return ways;
    }
    // What a name format adds to every tag may be in every entry's name too, and tells no tags apart.
    std::ranges::stable_sort(ways, std::greater(), [](const TaggedNames& names) {
        return std::tuple(names.marksTags, names.tagsCalled.size(),
                          -std::ssize(names.tagsCalled.begin()->second));
    });
    return ways;
}

}  // namespace flipsheet::formats
