#include "core/base/free_names.hpp"

namespace flipsheet::inline base {

std::string nextNumberedName(const std::string& stem, int& number, const IsFree& isFree) {
    while (true) {
        std::string name = stem + "_" + std::to_string(++number);
        if (isFree(name)) return name;
    }
}

std::string freeName(const std::string& wanted, const IsFree& isFree) {
    int number = 1;
    return isFree(wanted) ? wanted : nextNumberedName(wanted, number, isFree);
}

std::string FreeNames::next(const std::string& wanted, const std::string& key, const IsFree& isFree) {
    const auto [last, isFirst] = lastNumbers_.try_emplace(key, 1);
    return isFirst && isFree(wanted) ? wanted : nextNumberedName(wanted, last->second, isFree);
}

}  // namespace flipsheet::inline base
