#pragma once

#include <functional>
#include <memory>

#include "app/editor/jobs/job_key.hpp"
#include "core/base/progress.hpp"

namespace flipsheet::editor {

// Work that an executor has taken. Destroying it lets begun work run to its end, so cancel that first.
class Task {
public:
    virtual ~Task() = default;

    // Once this holds, all that the work wrote can be read.
    virtual bool isDone() const = 0;
    // Until it is done, or the executor will take it no further.
    virtual void wait() = 0;
};

// Where jobs run. It is called on the drawing thread only, and outlives its tasks.
class Executor {
public:
    virtual ~Executor() = default;

    // `work` throws nothing, and reports to `progress`, which outlives the task.
    virtual std::unique_ptr<Task> start(JobKind kind, Progress& progress, std::function<void()> work) = 0;
    // Once in each turn of the main loop. Gives whether it ran anything, and so the next turn is due at once.
    virtual bool runSlice() { return false; }
};

}  // namespace flipsheet::editor
