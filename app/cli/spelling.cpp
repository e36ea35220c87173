#include "app/cli/spelling.hpp"

#include <algorithm>

#include "core/base/strings.hpp"

namespace flipsheet::cli {
namespace {

// How many letters must be added, dropped, changed or swapped, if no more than `most`; else most + 1.
int slipsBetween(std::string_view a, std::string_view b, int most) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    if (a.empty() || b.empty()) return std::min(static_cast<int>(a.size() + b.size()), most + 1);
    if (most == 0) return 1;
    const std::size_t changed = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0] ? 2 : 1;
    return 1 + std::min({slipsBetween(a.substr(changed), b.substr(changed), most - 1),
                         slipsBetween(a.substr(1), b, most - 1), slipsBetween(a, b.substr(1), most - 1)});
}

}  // namespace

std::string didYouMean(const std::string& typed, const std::vector<std::string>& known) {
    const std::string word = lowerCase(typed);
    int fewest = word.size() > 4 ? 2 : 1;
    std::string nearest;
    for (const std::string& candidate : known) {
        const bool shortened = word.size() > 2 && candidate.starts_with(word);
        const int slips = shortened ? 0 : slipsBetween(word, candidate, 2);
        if (slips > fewest) continue;
        if (slips < fewest) nearest.clear();
        nearest += (nearest.empty() ? "" : " or ") + candidate;
        fewest = slips;
    }
    return nearest.empty() ? "" : "; did you mean " + nearest + "?";
}

}  // namespace flipsheet::cli
