#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace flipsheet::edit {

// Numbered slots, each listed under one hash at most. It holds no keys, and so stays in the processor's
// cache.
class SlotChains {
public:
    explicit SlotChains(std::size_t slots) : links_(slots), firsts_(std::bit_ceil(slots + 1), kNone) {}

    // Quickest in rising order.
    void add(int slot, std::size_t hash) {
        const auto code = static_cast<std::uint32_t>(hash);
        int& first = firsts_[chainOf(code)];
        if (first == kNone) {
            links_[first = slot] = {code, slot, slot};
            return;
        }
        int before = links_[first].before;
        if (slot < first)
            first = slot;
        else
            while (before > slot) before = links_[before].before;
        links_[slot] = {code, before, links_[before].after};
        links_[links_[slot].after].before = links_[before].after = slot;
    }

    // Does nothing if it is not listed.
    void remove(int slot) {
        const Link link = std::exchange(links_[slot], {});
        if (link.after == kNone) return;
        if (int& first = firsts_[chainOf(link.hash)]; first == slot)
            first = link.after == slot ? kNone : link.after;
        if (link.after == slot) return;
        links_[link.before].after = link.after;
        links_[link.after].before = link.before;
    }

    // Offers the slots of that hash in order until one is accepted, and gives it, or -1.
    template <class Accepts>
    int find(std::size_t hash, const Accepts& accepts) const {
        const auto code = static_cast<std::uint32_t>(hash);
        const int first = firsts_[chainOf(code)];
        for (int slot = first; slot != kNone; slot = links_[slot].after == first ? kNone : links_[slot].after)
            if (links_[slot].hash == code && accepts(slot)) return slot;
        return kNone;
    }

private:
    static constexpr int kNone = -1;

    // Each chain is a ring, in rising order from its first.
    struct Link {
        std::uint32_t hash = 0;
        int before = kNone, after = kNone;
    };

    std::size_t chainOf(std::uint32_t hash) const { return (hash ^ hash >> 16) & (firsts_.size() - 1); }

    std::vector<Link> links_;
    std::vector<int> firsts_;
};

}  // namespace flipsheet::edit
