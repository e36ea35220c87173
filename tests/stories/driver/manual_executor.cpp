#include "tests/stories/driver/manual_executor.hpp"

#include <future>
#include <latch>
#include <stdexcept>
#include <utility>

#include "app/editor/jobs/thread_executor.hpp"

namespace flipsheet::test {
namespace {

class DeferredTask final : public editor::Task {
public:
    explicit DeferredTask(std::function<void()> work) : work_(std::move(work)) {}

    bool isDone() const override { return !work_; }
    void wait() override {
        if (work_) std::exchange(work_, nullptr)();
    }

private:
    std::function<void()> work_;
};

}  // namespace

class ManualExecutor::HeldTask final : public editor::Task {
public:
    HeldTask(ManualExecutor& executor, editor::JobKind kind, Moment moment, Progress& progress,
             const std::function<void()>& work)
        : executor_(executor) {
        if (moment == Moment::Midway)
            progress.onReport([this, &progress] {
                if (progress.fraction() > 0 && !std::exchange(hasStopped_, true)) stop();
            });
        task_ = editor::ThreadExecutor().start(kind, progress, [this, moment, work] {
            if (moment == Moment::BeforeStart) stop();
            work();
            if (moment == Moment::Midway && !hasStopped_) arrived_.set_value(false);
        });
        if (moment == Moment::BeforeDelivery) task_->wait();
        if ((moment == Moment::BeforeStart || moment == Moment::Midway) && !arrival_.get())
            throw std::runtime_error("the job ended without reporting progress");
        executor_.held_ = this;
    }
    ~HeldTask() override {
        if (isHeld()) release();
    }

    bool isDone() const override { return !isHeld() && task_->isDone(); }
    void wait() override {
        if (!isHeld()) task_->wait();
    }
    void release() {
        executor_.held_ = nullptr;
        released_.count_down();
    }

private:
    bool isHeld() const { return executor_.held_ == this; }
    void stop() {
        arrived_.set_value(true);
        released_.wait();
    }

    ManualExecutor& executor_;
    std::promise<bool> arrived_;
    std::future<bool> arrival_ = arrived_.get_future();
    std::latch released_{1};
    bool hasStopped_ = false;
    std::unique_ptr<editor::Task> task_;
};

std::unique_ptr<editor::Task> ManualExecutor::start(editor::JobKind kind, Progress& progress,
                                                    std::function<void()> work) {
    if (!wanted_ || wanted_->first != kind) return std::make_unique<DeferredTask>(std::move(work));
    return std::make_unique<HeldTask>(*this, kind, std::exchange(wanted_, std::nullopt)->second, progress,
                                      work);
}

void ManualExecutor::release() {
    if (held_ == nullptr) throw std::runtime_error("no job is being held");
    held_->release();
}

}  // namespace flipsheet::test
