#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "core/base/result.hpp"

namespace flipsheet::test {

// The value, or a failed test that shows the error.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

inline void must(const Status& status) {
    if (!status) throw std::runtime_error(status.error().message);
}

// The message of a Result or Status that should have failed.
template <class Outcome>
std::string errorOf(const Outcome& outcome) {
    return outcome ? "(no error)" : outcome.error().message;
}

}  // namespace flipsheet::test
