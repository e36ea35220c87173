#include "core/formats/sparrow/pivots.hpp"

#include <algorithm>
#include <cstddef>
#include <map>

#include "core/base/strings.hpp"

namespace flipsheet::formats {

std::vector<CarriedPivot> carriedPivots(const std::vector<NamedPivot>& entries) {
    const auto give = [](CarriedPivot& to, const CarriedPivot& from) {
        to = {from.pivot, to.disputed || from.disputed || (to.pivot && to.pivot != from.pivot)};
    };
    std::map<std::string_view, CarriedPivot> beginnings;
    std::multimap<std::string_view, std::size_t> places;
    for (const auto& [name, pivot] : entries) {
        places.emplace(name, places.size());
        const std::size_t length = std::max<std::size_t>(name.find_last_not_of(kDigits) + 1, 1);
        if (pivot && *pivot != Vec2{} && length < name.size())
            give(beginnings[name.substr(0, length)], {pivot});
    }
    std::vector<CarriedPivot> carried(entries.size());
    for (const auto& [beginning, given] : beginnings)
        for (auto at = places.lower_bound(beginning); at != places.end() && at->first.starts_with(beginning);
             ++at)
            give(carried[at->second], given);
    return carried;
}

}  // namespace flipsheet::formats
