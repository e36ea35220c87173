#pragma once

#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

namespace flipsheet::inline base {

// A hash table that one edit fills and throws away. Its entries lie together and are freed at once, since
// allocating each would take longer than the edit.
template <class Table>
class Scratch : private std::pmr::monotonic_buffer_resource, public Table {
public:
    explicit Scratch(std::size_t expected) : Table(static_cast<std::pmr::memory_resource*>(this)) {
        this->reserve(expected);
    }
};

template <class Key, class Value>
using ScratchMap = Scratch<std::pmr::unordered_map<Key, Value>>;
template <class Key>
using ScratchSet = Scratch<std::pmr::unordered_set<Key>>;

}  // namespace flipsheet::inline base
