#include "app/editor/jobs/thread_executor.hpp"

#include <atomic>
#include <thread>

namespace flipsheet::editor {
namespace {

class ThreadTask final : public Task {
public:
    ThreadTask(std::function<void()> work, std::function<void()> wake)
        : thread_([this, work = std::move(work), wake = std::move(wake)] {
              work();
              done_ = true;
              if (wake) wake();
          }) {}

    ~ThreadTask() override { ThreadTask::wait(); }

    bool isDone() const override { return done_; }
    void wait() override {
        if (thread_.joinable()) thread_.join();
    }

private:
    std::atomic<bool> done_{false};
    std::thread thread_;
};

}  // namespace

std::unique_ptr<Task> ThreadExecutor::start(JobKind /*kind*/, Progress& /*progress*/,
                                            std::function<void()> work) {
    return std::make_unique<ThreadTask>(std::move(work), wake_);
}

}  // namespace flipsheet::editor
