#include "core/pack/names.hpp"

#include <set>

#include "core/base/free_names.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::pack {

std::vector<std::string> distinctNames(const std::vector<Shared<Clip>>& clips, const NameRule& rule) {
    const auto keyOf = [&](const std::string& name) { return rule.ignoresCase ? foldedName(name) : name; };
    std::vector<std::string> names;
    std::vector<std::size_t> waiting;
    std::set<std::string> taken;
    for (const Clip& clip : clips) {
        const std::string text = clip.name.empty() ? "clip" : repairedUtf8(clip.name);
        std::string name = rule.spell ? rule.spell(text) : text;
        if (name != clip.name || !taken.insert(keyOf(name)).second) waiting.push_back(names.size());
        names.push_back(std::move(name));
    }
    const IsFree take = [&](const std::string& name) { return taken.insert(keyOf(name)).second; };
    FreeNames freeNames;
    for (const std::size_t index : waiting)
        names[index] = freeNames.next(names[index], keyOf(names[index]), take);
    return names;
}

std::string listedBriefly(const std::vector<std::string>& items) {
    const std::size_t shown = items.size() <= 4 ? items.size() : 3;
    std::string text;
    for (std::size_t index = 0; index < shown; ++index) {
        if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
        text += items[index];
    }
    return shown < items.size() ? text + " and " + std::to_string(items.size() - shown) + " more" : text;
}

}  // namespace flipsheet::pack
