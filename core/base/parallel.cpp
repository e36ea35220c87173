#include "core/base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace flipsheet::inline base {
namespace {

// Each thread holds the pixels that it works on.
constexpr unsigned kMostThreads = 8;

thread_local bool sharesCores = false;

}  // namespace

std::size_t parallelWidth() {
    static const unsigned cores = std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads);
    return sharesCores ? 1 : cores;
}

bool forEachInParallel(std::size_t count, Progress& progress,
                       const std::function<void(std::size_t, Progress&)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](Progress& own) {
        for (std::size_t index = next++; index < count && own.goesOn(); index = next++) work(index, own);
    };
    const auto shareTurns = [&](Progress& own) {
        sharesCores = true;
        try {
            takeTurns(own);
        } catch (...) {
            next = count;
            sharesCores = false;
            throw;
        }
        sharesCores = false;
    };

    // Where no thread can be started, std::async leaves its call to get(), and by then the work is done.
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min(count, parallelWidth()))
        others.push_back(std::async([&] {
            Progress own;
            own.onReport([&] {
                if (progress.cancelled()) own.cancel();
            });
            shareTurns(own);
        }));
    if (others.empty())
        takeTurns(progress);
    else
        shareTurns(progress);
    for (std::future<void>& other : others) other.get();
    return !progress.cancelled();
}

}  // namespace flipsheet::inline base
