#pragma once

#include <vector>

namespace flipsheet::compare {

// Entries of a list by number. Those of the earlier version count from 0 in its order; added ones follow.
using Order = std::vector<int>;

// For each of `count` entries, whether it is among the fewest whose moving explains the order.
std::vector<bool> movedEntries(const Order& order, int count);

struct MergedOrder {
    Order entries{};  // all that either side has
    Order theirs{};   // their way, if the sides' moves contradict each other; otherwise empty
};

MergedOrder mergeOrders(const Order& ours, const Order& theirs, int baseCount, int count);

}  // namespace flipsheet::compare
