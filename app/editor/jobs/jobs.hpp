#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/base/progress.hpp"

namespace flipsheet::editor {

class Editor;

// Slow work, each piece on a thread of its own. It must touch only what it has captured by value.
class Jobs {
public:
    // Runs on the drawing thread once the work is done, unless it was cancelled.
    using Finish = std::function<void(Editor&)>;
    using Work = std::function<Finish(Progress&)>;

    struct Running {
        std::string title;
        double fraction = 0;
    };

    explicit Jobs(std::function<void()> wake);
    ~Jobs();

    // Shown in the status bar, where the user can cancel it.
    void start(std::string title, Work work);
    // Not shown. Until it has finished, isRunning(key) holds.
    void startQuietly(std::string key, Work work);
    bool isRunning(const std::string& key) const;

    std::vector<Running> shown() const;
    void cancelShown();

    // Gives whether any job finished.
    bool finishDone(Editor& editor);
    // Waits for every job that has started.
    void wait();
    bool idle() const { return jobs_.empty(); }

private:
    struct Job;
    void launch(std::string name, bool isShown, Work work);

    std::function<void()> wake_;
    std::vector<std::unique_ptr<Job>> jobs_;
};

}  // namespace flipsheet::editor
