#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace flipsheet::inline base {

// A message for the user: the file, the place in it, the cause and, where there is one, the fix.
struct Error {
    std::string message;

    // "guard.txt" and "line 3: ..." give "guard.txt: line 3: ...".
    [[nodiscard]] Error within(const std::string& place) const { return {place + ": " + message}; }
};

template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() & { return std::get<0>(state_); }
    const T& operator*() const& { return std::get<0>(state_); }
    T operator*() && { return std::get<0>(std::move(state_)); }
    T* operator->() { return &std::get<0>(state_); }
    const T* operator->() const { return &std::get<0>(state_); }
    const Error& error() const { return std::get<1>(state_); }

private:
    std::variant<T, Error> state_;
};

// The result of work that gives no value. `return {};` is success.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }
    const Error& error() const { return error_.value(); }

private:
    std::optional<Error> error_;
};

}  // namespace flipsheet::inline base
