#include "core/base/parallel.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <new>

namespace flipsheet {
namespace {

TEST(Parallel, CallsEachIndexOnceAndDoesNotNest) {
    std::vector<std::size_t> widths(500);
    Progress progress;
    EXPECT_TRUE(forEachInParallel(widths.size(), progress,
                                  [&](std::size_t index, Progress&) { widths[index] += parallelWidth(); }));
    EXPECT_THAT(widths, testing::Each(1U));
}

TEST(Parallel, BeginsNoMoreCallsAfterACancel) {
    std::atomic<std::size_t> calls = 0;
    Progress progress;
    EXPECT_FALSE(forEachInParallel(500, progress, [&](std::size_t, Progress&) {
        ++calls;
        progress.cancel();
    }));
    EXPECT_LE(calls, parallelWidth());
}

TEST(Parallel, ThrowsOnWhatAnyCallThrows) {
    const std::size_t width = parallelWidth();
    Progress progress;
    const auto failsOnce = [](std::size_t index, Progress&) {
        if (index == 250) throw std::bad_alloc();
    };
    EXPECT_THROW(forEachInParallel(500, progress, failsOnce), std::bad_alloc);
    EXPECT_EQ(parallelWidth(), width);
}

TEST(Parallel, ResultsThatWereMadeAheadComeInOrder) {
    MadeAhead<std::size_t> squares(37, [](std::size_t index, Progress&) { return index * index; });
    Progress progress;
    for (std::size_t index = 0; index < 37; ++index) EXPECT_EQ(squares.next(progress), index * index);
}

}  // namespace
}  // namespace flipsheet
