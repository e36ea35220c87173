#include "core/project/opening/series.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

#include "core/base/strings.hpp"
#include "core/formats/common/frame_names.hpp"

namespace flipsheet::project {
namespace {

constexpr std::string_view kJoiners = " _-.()[]#";
constexpr std::string_view kSilentNames[] = {"", "f", "frame", "image", "img", "layer", "sprite", "tile"};

struct NumberedName {
    std::string before{};
    std::string number{};
    std::string after{};
};

// By the last number that is not a size (32x32), a scale (@2x) or a count (strip8).
std::optional<NumberedName> splitAtNumber(const std::string& name) {
    const std::string stem(formats::withoutDelay(name));
    const std::string lower = lowerCase(stem);
    const auto isDigit = [&](std::size_t at) {
        return at < lower.size() && kDigits.find(lower[at]) != std::string_view::npos;
    };
    for (std::size_t last = lower.find_last_of(kDigits); last != std::string::npos;) {
        const std::size_t first = lower.find_last_not_of(kDigits, last) + 1;
        const std::string_view before = std::string_view(lower).substr(0, first);
        const bool isSize =
            (before.ends_with('x') && isDigit(first - 2)) || (lower[last + 1] == 'x' && isDigit(last + 2));
        if (!isSize && !before.ends_with('@') && !before.ends_with("strip"))
            return NumberedName{stem.substr(0, first), stem.substr(first, last + 1 - first),
                                stem.substr(last + 1)};
        last = before.find_last_of(kDigits);
    }
    return std::nullopt;
}

std::string seriesName(const NumberedName& parts, const Path& folder) {
    std::string name = parts.before.substr(0, parts.before.find_last_not_of(kJoiners) + 1);
    const std::string after =
        parts.after.substr(std::min(parts.after.find_first_not_of(kJoiners), parts.after.size()));
    if (!after.empty() && !after.starts_with('@')) name += (name.empty() ? "" : "_") + after;
    const bool silent = std::ranges::count(kSilentNames, lowerCase(name)) > 0;
    return silent && folder.has_filename() ? folder.filename().string() : name;
}

std::string seriesKey(const NumberedName& parts, const Path& folder) {
    return folder.string() + lowerCase("/" + parts.before + "/" + parts.after);
}

}  // namespace

std::string seriesKeyOf(const Path& image) {
    const std::optional<NumberedName> parts = splitAtNumber(image.stem().string());
    return parts ? seriesKey(*parts, image.parent_path()) : "";
}

std::string seriesNameOf(const Path& image) {
    const std::optional<NumberedName> parts = splitAtNumber(image.stem().string());
    return parts ? seriesName(*parts, image.parent_path()) : "";
}

std::vector<Series> findSeries(const std::vector<Path>& images, std::size_t leastMembers) {
    std::vector<Series> all;
    std::vector<std::string> numbers(images.size());
    std::unordered_map<std::string, std::size_t> places;
    for (std::size_t index = 0; index < images.size(); ++index) {
        const Path folder = images[index].parent_path();
        const std::optional<NumberedName> parts = splitAtNumber(images[index].stem().string());
        if (!parts) continue;
        const auto [place, isNew] = places.emplace(seriesKey(*parts, folder), all.size());
        if (isNew) all.push_back({seriesName(*parts, folder)});
        all[place->second].members.push_back(index);
        numbers[index] = parts->number;
    }
    std::erase_if(all, [&](const Series& series) { return series.members.size() < leastMembers; });
    for (Series& series : all)
        std::ranges::stable_sort(series.members, [&](std::size_t a, std::size_t b) {
            return naturalLess(numbers[a], numbers[b]);
        });
    return all;
}

}  // namespace flipsheet::project
