#pragma once

#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/sole_owner.hpp"

namespace flipsheet::inline base {

// A vector whose copies share their items until one is changed. Every access that is not const counts as a
// change, and what it gives lasts only until the list is copied.
template <class T>
class SharedList {
public:
    using value_type = T;
    using const_iterator = const T*;

    SharedList() = default;
    SharedList(std::vector<T> items)
        : items_(items.empty() ? nullptr : std::make_shared<std::vector<T>>(std::move(items))) {}
    SharedList(std::initializer_list<T> items) : SharedList(std::vector<T>(items)) {}

    const std::vector<T>& items() const {
        static const std::vector<T> kNone;  // NOLINT(bugprone-dynamic-static-initializers)
        return items_ ? *items_ : kNone;
    }
    operator const std::vector<T>&() const { return items(); }
    std::vector<T>& ownItems() {
        if (!items_ || !isSoleOwner(items_)) items_ = std::make_shared<std::vector<T>>(items());
        return *items_;
    }

    bool empty() const { return items().empty(); }
    std::size_t size() const { return items().size(); }
    const T* begin() const { return items().data(); }
    const T* end() const { return begin() + size(); }
    const T& operator[](std::size_t index) const { return items()[index]; }
    const T& at(std::size_t index) const { return items().at(index); }
    const T& front() const { return items().front(); }
    const T& back() const { return items().back(); }

    T* begin() { return empty() ? nullptr : ownItems().data(); }
    T* end() { return begin() + size(); }
    T& operator[](std::size_t index) { return ownItems()[index]; }
    T& at(std::size_t index) { return ownItems().at(index); }
    T& front() { return ownItems().front(); }
    T& back() { return ownItems().back(); }
    void push_back(T item) { ownItems().push_back(std::move(item)); }
    void clear() { items_.reset(); }

    bool sharesWith(const SharedList& other) const { return items_ == other.items_; }
    bool operator==(const SharedList& other) const { return sharesWith(other) || items() == other.items(); }
    bool operator==(const std::vector<T>& other) const { return items() == other; }

private:
    std::shared_ptr<std::vector<T>> items_;  // null spares an empty list its allocation
};

}  // namespace flipsheet::inline base
