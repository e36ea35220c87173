#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace flipsheet::slice {

// In the same order as the numbers.
constexpr std::uint32_t sortKeyOf(int number) {
    return static_cast<std::uint32_t>(number) ^ 0x8000'0000U;
}

// A stable sort by a key of 32 bits. It is several times as quick as comparing.
template <class Item, class KeyOf>
void radixSort(std::vector<Item>& items, const KeyOf& keyOf) {
    constexpr std::size_t kFewestToCount = 32;
    if (items.size() < kFewestToCount) {
        std::ranges::stable_sort(items, {}, keyOf);
        return;
    }
    std::uint32_t varying = 0;
    for (const std::uint32_t first = keyOf(items.front()); const Item& item : items)
        varying |= keyOf(item) ^ first;
    std::vector<Item> sorted(items.size());
    for (int shift = 0; shift < 32; shift += 8) {
        if ((varying >> shift & 0xFF) == 0) continue;
        const auto digitOf = [&](const Item& item) { return std::uint32_t{keyOf(item)} >> shift & 0xFF; };
        std::array<std::uint32_t, 256> places{};
        for (const Item& item : items) ++places[digitOf(item)];
        for (std::uint32_t next = 0; std::uint32_t& place : places) place = std::exchange(next, next + place);
        for (const Item& item : items) sorted[places[digitOf(item)]++] = item;
        items.swap(sorted);
    }
}

}  // namespace flipsheet::slice
