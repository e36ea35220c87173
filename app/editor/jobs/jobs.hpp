#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/jobs/executor.hpp"

namespace flipsheet::editor {

class Editor;

// Slow work, which runs beside the window. It must touch only what it has captured by value.
class Jobs {
public:
    // Runs on the drawing thread once the work is done, unless it was cancelled.
    using Finish = std::function<void(Editor&)>;
    using Work = std::function<Finish(Progress&)>;

    struct Running {
        std::string title;
        double fraction = 0;
    };

    explicit Jobs(Executor& executor);
    ~Jobs();

    // Shown in the status bar, where the user can cancel it.
    void start(JobKey key, std::string title, Work work);
    void startQuietly(JobKey key, Work work) { start(key, {}, std::move(work)); }
    // For work that writes the user's files. It waits for earlier jobs of its kind, replaces one of its key
    // that is still waiting, and goes on if its tab is closed.
    void startInTurn(JobKey key, std::string title, Work work);
    // From its start until it has finished.
    bool isRunning(JobKind kind) const;
    // Of those that are with the executor.
    int count() const;

    std::vector<Running> shown() const;
    void cancelShown();
    void cancel(JobKey key);
    void cancelFor(TabId closed);

    // Gives whether any job finished. None does while an edit is under way.
    bool finishDone(Editor& editor);
    // Waits for the edit that is under way, if one is, and commits it.
    void finishEdit(Editor& editor);
    // For every job that is with the executor.
    void wait();
    void waitFor(JobKind kind);

private:
    struct Job;
    Job& add(JobKey key, std::string title, Work work);
    void launch(Job& job);
    void launchThoseInTurn();
    std::vector<std::unique_ptr<Job>> takeDone(std::optional<JobKind> kind);

    Executor& executor_;
    std::vector<std::unique_ptr<Job>> jobs_;
};

}  // namespace flipsheet::editor
