#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/compare/tree.hpp"

namespace flipsheet::compare {

// Finds which entries of two lists are the same thing. Each pass takes what the earlier ones have left.
class Pairing {
public:
    // An empty key pairs nothing.
    using Key = std::function<std::string(Items list, std::size_t place)>;
    using Accept = std::function<bool(const Json& left, const Json& right)>;
    static constexpr int kNone = -1;
    static constexpr int kLeftOut = -2;

    Pairing(Items left, Items right)
        : left_(left), right_(right), rightOf_(left.size(), kNone), leftOf_(right.size(), kNone) {}

    // Pairs entries with equal keys, in their order.
    Pairing& by(const Key& key, const Accept& accept = {});
    // By the values of those members, of which the first must be there.
    Pairing& byMembers(std::initializer_list<std::string_view> keys, const Accept& accept = {});

    void leaveOutLeft(std::size_t place) { rightOf_[place] = kLeftOut; }
    void leaveOutRight(std::size_t place) { leftOf_[place] = kLeftOut; }

    // Negative for an entry without a partner.
    int rightOf(std::size_t left) const { return rightOf_[left]; }
    int leftOf(std::size_t right) const { return leftOf_[right]; }

private:
    Items left_;
    Items right_;
    std::vector<int> rightOf_;
    std::vector<int> leftOf_;
};

// For a list of any kind and a later version of it.
Pairing pairVersions(Items before, Items after);

// For what two sides have added to such a list: those that cannot both stand are paired.
void pairAdditions(Pairing& pairing);

}  // namespace flipsheet::compare
