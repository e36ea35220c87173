#include <gtest/gtest.h>

#include "app/editor/jobs/sliced_executor.hpp"
#include "app/platform/system.hpp"

namespace flipsheet::test {
namespace {

class Slices : public testing::Test {
protected:
    // Writes its letter three times, with a report after each.
    std::unique_ptr<editor::Task> startWriting(char letter, Progress& progress) {
        return executor.start(editor::JobKind::Open, progress, [this, letter, &progress] {
            Progress step(&progress);
            for (int count = 0; count < 3; ++count) {
                written += letter;
                if (!step.report(1)) break;
            }
            written += '.';
        });
    }

    editor::SlicedExecutor executor{platform::makeFiber, {}};
    std::string written;
    Progress first, second;
};

TEST_F(Slices, TasksTakeTurnsFromOneReportToTheNext) {
    const auto a = startWriting('a', first);
    const auto b = startWriting('b', second);
    EXPECT_TRUE(executor.runSlice());
    EXPECT_EQ(written, "a");
    EXPECT_FALSE(a->isDone());
    while (executor.runSlice()) continue;
    EXPECT_EQ(written, "ababab..");
    EXPECT_TRUE(a->isDone() && b->isDone());
    EXPECT_EQ(first.fraction(), 0) << "a step's fraction is its own";
}

TEST_F(Slices, AtExitASuspendedTaskReturnsAndAnUnbegunOneNeverRuns) {
    auto a = startWriting('a', first);
    auto b = startWriting('b', second);
    executor.runSlice();
    first.cancel();
    a.reset();
    b.reset();
    EXPECT_EQ(written, "a.");
    EXPECT_FALSE(executor.runSlice());
}

}  // namespace
}  // namespace flipsheet::test
