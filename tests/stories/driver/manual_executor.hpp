#pragma once

#include <optional>

#include "app/editor/jobs/executor.hpp"

namespace flipsheet::test {

// Where a held job stands.
enum class Moment {
    BeforeStart,
    Midway,  // at its first report of some progress
    BeforeDelivery,
    Anywhere,  // it runs freely on a thread, and nothing orders it against the story until it is let go
};

// Runs each task when it is waited for, on the caller's thread, except for one that a story holds.
class ManualExecutor final : public editor::Executor {
public:
    std::unique_ptr<editor::Task> start(editor::JobKind kind, Progress& progress,
                                        std::function<void()> work) override;

    void holdNext(editor::JobKind kind, Moment moment) { wanted_ = {kind, moment}; }
    bool isHolding() const { return held_ != nullptr; }
    // Throws if no job has been held.
    void release();

private:
    class HeldTask;

    std::optional<std::pair<editor::JobKind, Moment>> wanted_;
    HeldTask* held_ = nullptr;
};

}  // namespace flipsheet::test
