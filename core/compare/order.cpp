#include "core/compare/order.hpp"

#include <algorithm>
#include <iterator>

namespace flipsheet::compare {
namespace {

std::vector<int> placesIn(const Order& order, int count) {
    std::vector<int> places(count, -1);
    for (int place = 0; place < std::ssize(order); ++place) places[order[place]] = place;
    return places;
}

struct OrderedSide {
    OrderedSide(const Order& own, const Order& other, int baseCount, int count)
        : order(own), places(placesIn(own, count)) {
        const std::vector<int> otherPlaces = placesIn(other, count);
        std::ranges::copy_if(own, std::back_inserter(common),
                             [&](int entry) { return entry < baseCount && otherPlaces[entry] >= 0; });
        moved = movedEntries(common, count);
    }

    const Order& order;
    std::vector<int> places;
    Order common{};  // those that all three versions have
    std::vector<bool> moved{};
};

// The host's order, with the guest's own entries and, if `withMoves`, its moves.
Order weave(const OrderedSide& host, const OrderedSide& guest, bool withMoves) {
    const auto isBrought = [&](int entry) {
        return host.places[entry] < 0 || (withMoves && guest.moved[entry] && !host.moved[entry]);
    };
    const int size = static_cast<int>(host.order.size());
    const auto gapAfter = [&](int place) {
        int gap = place + 1;
        while (gap < size && guest.places[host.order[gap]] < 0) ++gap;
        return gap;
    };
    // Between the neighbours that they have in the guest, or else beside one that has stayed.
    const auto gapBetween = [&](int previous, int next) {
        if (previous < 0) return gapAfter(-1);
        if (next >= 0 && host.places[next] + 1 == host.places[previous]) return host.places[previous];
        if (host.moved[previous] && next < 0) return size;
        if (host.moved[previous] && !host.moved[next]) return host.places[next];
        return gapAfter(host.places[previous]);
    };

    std::vector<Order> gaps(size + 1);  // each is before the host's entry of that place
    for (auto run = guest.order.begin();
         (run = std::find_if(run, guest.order.end(), isBrought)) != guest.order.end();) {
        const auto end = std::find_if_not(run, guest.order.end(), isBrought);
        Order& gap = gaps[gapBetween(run == guest.order.begin() ? -1 : *(run - 1),
                                     end == guest.order.end() ? -1 : *end)];
        gap.insert(gap.end(), run, end);
        run = end;
    }
    Order woven;
    for (int place = 0; place <= size; ++place) {
        woven.insert(woven.end(), gaps[place].begin(), gaps[place].end());
        if (place < size && !isBrought(host.order[place])) woven.push_back(host.order[place]);
    }
    return woven;
}

bool movedOneApart(const OrderedSide& ours, const OrderedSide& theirs) {
    const std::vector<int> theirPlaces = placesIn(theirs.common, static_cast<int>(ours.places.size()));
    const auto before = [](const Order& order, int place) { return place > 0 ? order[place - 1] : -1; };
    for (int place = 0; place < std::ssize(ours.common); ++place) {
        const int entry = ours.common[place];
        if (ours.moved[entry] && theirs.moved[entry] &&
            before(ours.common, place) != before(theirs.common, theirPlaces[entry]))
            return true;
    }
    return false;
}

// Whether the merged order is simply the winner's, and undoes a swap that the loser made.
bool overrules(const OrderedSide& winner, const OrderedSide& loser, const std::vector<int>& mergedPlaces) {
    const auto isUndone = [&](int first, int second) {
        return first > second && mergedPlaces[first] > mergedPlaces[second];
    };
    return std::ranges::is_sorted(winner.common, {}, [&](int entry) { return mergedPlaces[entry]; }) &&
           std::ranges::adjacent_find(loser.common, isUndone) != loser.common.end();
}

}  // namespace

// Those outside a longest rising subsequence.
std::vector<bool> movedEntries(const Order& order, int count) {
    std::vector<int> ends, previous(count, -1);
    std::vector<bool> moved(count);
    for (const int entry : order) {
        const auto end = std::ranges::lower_bound(ends, entry);
        if (end != ends.begin()) previous[entry] = *(end - 1);
        if (end == ends.end())
            ends.push_back(entry);
        else
            *end = entry;
        moved[entry] = true;
    }
    for (int entry = ends.empty() ? -1 : ends.back(); entry >= 0; entry = previous[entry])
        moved[entry] = false;
    return moved;
}

MergedOrder mergeOrders(const Order& ours, const Order& theirs, int baseCount, int count) {
    const OrderedSide we(ours, theirs, baseCount, count), they(theirs, ours, baseCount, count);
    // It is easier to find a place for a few entries in a new order than the other way round.
    const bool theyMovedMore = std::count(they.moved.begin(), they.moved.end(), true) >
                               std::count(we.moved.begin(), we.moved.end(), true);
    Order merged = theyMovedMore ? weave(they, we, true) : weave(we, they, true);
    const std::vector<int> places = placesIn(merged, count);
    if (movedOneApart(we, they) || overrules(we, they, places) || overrules(they, we, places))
        return {weave(we, they, false), weave(they, we, false)};
    return {std::move(merged)};
}

}  // namespace flipsheet::compare
