#include "core/compare/pairing.hpp"

#include <algorithm>
#include <set>

namespace flipsheet::compare {
namespace {

std::string wholeKey(Items list, std::size_t place) {
    return spelled(list[place]);
}

// The member that tells an entry from the others of its list, if it has one.
std::string identityKey(Items list, std::size_t place) {
    // A layer of a file, a variant's choice and a swap of colours.
    const Json& entry = list[place];
    if (find(entry, "part") != nullptr) return "part" + textOf(entry, "part") + "\n" + textOf(entry, "path");
    if (idOf(entry, "sheet") != 0 && find(entry, "id") == nullptr)
        return "sheet" + std::to_string(idOf(entry, "sheet")) + "\n" + textOf(entry, "layer");
    if (find(entry, "from") != nullptr && find(entry, "to") != nullptr)
        return "from" + spelled(member(entry, "from"));
    for (const std::string_view key : {"id", "key", "event", "point", "path", "name"})
        if (const Json* value = find(list[place], key)) return std::string(key) + spelled(*value);
    return {};
}

std::string identityAndKindKey(Items list, std::size_t place) {
    const std::string identity = identityKey(list, place);
    return identity.empty() ? identity : identity + textOf(list[place], "kind");
}

}  // namespace

Pairing& Pairing::by(const Key& key, const Accept& accept) {
    if (std::ranges::count(leftOf_, kNone) == 0) return *this;
    std::unordered_map<std::string, std::vector<int>> waiting;  // the first is at the back
    for (std::size_t place = left_.size(); place-- > 0;)
        if (rightOf_[place] == kNone) waiting[key(left_, place)].push_back(static_cast<int>(place));
    waiting.erase("");
    for (std::size_t place = 0; place < right_.size() && !waiting.empty(); ++place) {
        const auto found = leftOf_[place] == kNone ? waiting.find(key(right_, place)) : waiting.end();
        if (found == waiting.end()) continue;
        const int partner = found->second.back();
        if (accept && !accept(left_[partner], right_[place])) continue;
        leftOf_[place] = partner;
        rightOf_[partner] = static_cast<int>(place);
        found->second.pop_back();
        if (found->second.empty()) waiting.erase(found);
    }
    return *this;
}

Pairing& Pairing::byMembers(std::initializer_list<std::string_view> keys, const Accept& accept) {
    const auto values = [&](Items list, std::size_t place) {
        std::string text;
        if (find(list[place], *keys.begin()) == nullptr) return text;
        for (const std::string_view key : keys) {
            if (const Json* value = find(list[place], key)) text += spelled(*value);
            text += '\n';
        }
        return text;
    };
    return by(values, accept);
}

Pairing pairVersions(Items before, Items after) {
    Pairing pairing(before, after);
    pairing.byMembers({"id"}).by(wholeKey).by(identityAndKindKey).by(identityKey);

    // Such as a box that was renamed.
    constexpr std::size_t kMostKeysTried = 16;
    std::set<std::string> keys;
    for (std::size_t place = 0; place < after.size() && keys.size() < kMostKeysTried; ++place)
        if (pairing.leftOf(place) < 0)
            for (const KeyValues& each : keysOf({&after[place]}))
                if (keys.size() < kMostKeysTried) keys.emplace(each.key);
    keys.insert("name");
    for (const std::string& key : keys)
        pairing.by([&](Items list, std::size_t place) -> std::string {
            if (!list[place].is_object() || find(list[place], "id") != nullptr) return {};
            Json rest = list[place];
            rest.erase(key);
            return spelled(rest);
        });

    // Nameless entries of one kind can only be told by their order.
    pairing.by([](Items list, std::size_t place) {
        const bool isNameless = list[place].is_object() && identityKey(list, place).empty();
        return isNameless ? spelled(member(list[place], "kind")) : "";
    });
    return pairing;
}

void pairAdditions(Pairing& pairing) {
    pairing.by(identityAndKindKey).by(wholeKey);
}

}  // namespace flipsheet::compare
