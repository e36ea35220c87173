#include "app/editor/jobs/sliced_executor.hpp"

namespace flipsheet::editor {

class SlicedExecutor::SlicedTask final : public Task {
public:
    SlicedTask(SlicedExecutor& executor, Progress& progress, std::function<void()> work)
        : executor_(executor), fiber_(executor.makeFiber_([this, work = std::move(work)] {
              work();
              done_ = true;
          })) {
        progress.onReport([this] {
            if (Clock::now() >= deadline_) fiber_->suspend();
        });
        executor_.unfinished_.push_back(this);
    }

    // A suspended stack holds memory and perhaps a child process, which only returning lets go of.
    ~SlicedTask() override {
        if (begun_) wait();
        std::erase(executor_.unfinished_, this);
    }

    bool isDone() const override { return done_; }
    void wait() override {
        while (!done_) runUntil(Clock::time_point::max());
    }

    void runUntil(Clock::time_point deadline) {
        if (done_) return;
        begun_ = true;
        deadline_ = deadline;
        fiber_->resume();
        std::erase(executor_.unfinished_, this);
        if (!done_) executor_.unfinished_.push_back(this);
    }

private:
    SlicedExecutor& executor_;
    std::unique_ptr<Fiber> fiber_;
    Clock::time_point deadline_;
    bool begun_ = false;
    bool done_ = false;
};

std::unique_ptr<Task> SlicedExecutor::start(JobKind /*kind*/, Progress& progress,
                                            std::function<void()> work) {
    return std::make_unique<SlicedTask>(*this, progress, std::move(work));
}

bool SlicedExecutor::runSlice() {
    if (unfinished_.empty()) return false;
    const Clock::time_point deadline = Clock::now() + slice_;
    while (!unfinished_.empty()) {
        unfinished_.front()->runUntil(deadline);
        if (Clock::now() >= deadline) break;
    }
    return true;
}

}  // namespace flipsheet::editor
