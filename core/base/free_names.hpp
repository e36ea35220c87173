#pragma once

#include <functional>
#include <string>
#include <unordered_map>

namespace flipsheet::inline base {

// The one rule for a name that is taken: it becomes name_2, name_3 and so on.

// Whether a name can be had. It may take the name in the same step, since the first that it accepts is used.
using IsFree = std::function<bool(const std::string& name)>;

// The first free one of the names with a number above `number`, which is left at the one used.
std::string nextNumberedName(const std::string& stem, int& number, const IsFree& isFree);

// `wanted` itself, or else the first free one from wanted_2 on.
std::string freeName(const std::string& wanted, const IsFree& isFree);

// The same for a run of names, in linear time however many are equal: a name is tried only once.
class FreeNames {
public:
    // Names that count as equal, such as those that differ in case, must be given the same `key`.
    std::string next(const std::string& wanted, const std::string& key, const IsFree& isFree);

private:
    std::unordered_map<std::string, int> lastNumbers_;
};

}  // namespace flipsheet::inline base
