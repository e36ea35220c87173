#include "app/editor/jobs/jobs.hpp"

#include <algorithm>
#include <thread>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

struct Jobs::Job {
    std::string name;
    bool isShown = false;
    Progress progress;
    Finish finish;
    std::atomic<bool> done{false};
    std::jthread thread;
};

Jobs::Jobs(std::function<void()> wake) : wake_(std::move(wake)) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) job->progress.cancel();
    jobs_.clear();
}

void Jobs::start(std::string title, Work work) {
    launch(std::move(title), true, std::move(work));
}

void Jobs::startQuietly(std::string key, Work work) {
    launch(std::move(key), false, std::move(work));
}

void Jobs::launch(std::string name, bool isShown, Work work) {
    Job& job = *jobs_.emplace_back(std::make_unique<Job>());
    job.name = std::move(name);
    job.isShown = isShown;
    job.thread = std::jthread([this, &job, work = std::move(work)] {
        try {
            job.finish = work(job.progress);
        } catch (const std::bad_alloc&) {
            job.finish = [](Editor& editor) { editor.report({"There is not enough memory for that."}); };
        } catch (const std::exception& failure) {
            job.finish = [error = Error{failure.what()}](Editor& editor) { editor.report(error); };
        }
        job.done = true;
        if (wake_) wake_();
    });
}

bool Jobs::isRunning(const std::string& key) const {
    return std::any_of(jobs_.begin(), jobs_.end(), [&](const auto& job) { return job->name == key; });
}

std::vector<Jobs::Running> Jobs::shown() const {
    std::vector<Running> running;
    for (const auto& job : jobs_)
        if (job->isShown && !job->progress.cancelled())
            running.push_back({job->name, job->progress.fraction()});
    return running;
}

void Jobs::cancelShown() {
    for (const auto& job : jobs_)
        if (job->isShown) job->progress.cancel();
}

bool Jobs::finishDone(Editor& editor) {
    std::vector<std::unique_ptr<Job>> done;
    for (auto& job : jobs_)
        if (job->done) done.push_back(std::move(job));
    std::erase(jobs_, nullptr);
    for (const auto& job : done)
        if (job->finish && !job->progress.cancelled()) job->finish(editor);
    return !done.empty();
}

void Jobs::wait() {
    for (const auto& job : jobs_)
        if (job->thread.joinable()) job->thread.join();
}

}  // namespace flipsheet::editor
