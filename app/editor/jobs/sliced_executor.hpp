#pragma once

#include <chrono>
#include <deque>

#include "app/editor/jobs/executor.hpp"
#include "app/editor/jobs/fiber.hpp"

namespace flipsheet::editor {

// For where there are no threads. Tasks take turns on the drawing thread, and each is suspended at its first
// Progress::report() after the slice has run out.
class SlicedExecutor final : public Executor {
public:
    using Clock = std::chrono::steady_clock;

    explicit SlicedExecutor(MakeFiber makeFiber, Clock::duration slice = std::chrono::milliseconds{20})
        : makeFiber_(makeFiber), slice_(slice) {}

    std::unique_ptr<Task> start(JobKind kind, Progress& progress, std::function<void()> work) override;
    bool runSlice() override;

private:
    class SlicedTask;

    MakeFiber makeFiber_;
    Clock::duration slice_;
    std::deque<SlicedTask*> unfinished_;  // the next to run comes first
};

}  // namespace flipsheet::editor
