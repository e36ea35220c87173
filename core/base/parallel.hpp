#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/progress.hpp"

namespace flipsheet::inline base {

// How many threads forEachInParallel() would use here: 1 in a browser, and within another such loop.
std::size_t parallelWidth();

// Calls `work` for each index below `count`, on this thread and on others, and begins them in order. Only
// this thread's calls get `progress` itself; the others get one that only learns of a cancel. After a cancel,
// which gives false, or an exception, which is thrown on, no more calls begin.
bool forEachInParallel(std::size_t count, Progress& progress,
                       const std::function<void(std::size_t index, Progress& own)>& work);

// Hands out results in order, and makes the next few in parallel whenever it has run out.
template <class T>
class MadeAhead {
public:
    MadeAhead(std::size_t count, std::function<T(std::size_t index, Progress& own)> make)
        : count_(count), make_(std::move(make)) {}

    // Nothing if it was cancelled.
    std::optional<T> next(Progress& progress) {
        if (taken_ == made_.size()) {
            first_ += std::exchange(taken_, 0);
            made_.clear();
            made_.resize(std::min(parallelWidth() > 1 ? 2 * parallelWidth() : 1, count_ - first_));
            forEachInParallel(made_.size(), progress, [&](std::size_t index, Progress& own) {
                made_[index].emplace(make_(first_ + index, own));
            });
        }
        return std::move(made_[taken_++]);
    }

private:
    std::size_t count_, first_ = 0, taken_ = 0;
    std::function<T(std::size_t, Progress&)> make_;
    std::vector<std::optional<T>> made_;
};

}  // namespace flipsheet::inline base
