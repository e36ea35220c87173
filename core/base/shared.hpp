#pragma once

#include <memory>
#include <utility>

namespace flipsheet::inline base {

// A value whose copies share one allocation, so that an undo snapshot costs only what changed.
template <class T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    operator const T&() const { return *value_; }

    // Applies `change` to a copy, and goes on sharing if that changed nothing.
    template <class Change>
    void update(const Change& change) {
        auto copy = std::make_shared<T>(*value_);
        change(*copy);
        if (!(*copy == *value_)) value_ = std::move(copy);
    }

    bool sharesWith(const Shared& other) const { return value_ == other.value_; }
    bool operator==(const Shared& other) const { return sharesWith(other) || *value_ == *other.value_; }

private:
    std::shared_ptr<const T> value_;
};

}  // namespace flipsheet::inline base
