#pragma once

#include "app/editor/jobs/executor.hpp"

namespace flipsheet::editor {

// A thread for each task.
class ThreadExecutor final : public Executor {
public:
    // `wake` is called on a task's thread when it is done, so that a sleeping window hears of it.
    explicit ThreadExecutor(std::function<void()> wake = {}) : wake_(std::move(wake)) {}

    std::unique_ptr<Task> start(JobKind kind, Progress& progress, std::function<void()> work) override;

private:
    std::function<void()> wake_;
};

}  // namespace flipsheet::editor
