#include "app/editor/jobs/jobs.hpp"

#include <algorithm>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

struct Jobs::Job {
    JobKey key;
    std::string title;  // empty if it is not shown
    bool takesTurns = false;
    Work work;
    Progress progress;
    Finish finish;
    std::unique_ptr<Task> task;  // last, so that it ends before what it uses; null while it waits its turn

    void deliver(Editor& editor) const {
        if (finish && !progress.cancelled()) finish(editor);
    }
};

Jobs::Jobs(Executor& executor) : executor_(executor) {}

Jobs::~Jobs() {
    for (const auto& job : jobs_) job->progress.cancel();
}

Jobs::Job& Jobs::add(JobKey key, std::string title, Work work) {
    Job& job = *jobs_.emplace_back(std::make_unique<Job>());
    job.key = key;
    job.title = std::move(title);
    job.work = std::move(work);
    return job;
}

void Jobs::start(JobKey key, std::string title, Work work) {
    launch(add(key, std::move(title), std::move(work)));
}

void Jobs::startInTurn(JobKey key, std::string title, Work work) {
    std::erase_if(jobs_, [&](const auto& job) { return job->key == key && !job->task; });
    add(key, std::move(title), std::move(work)).takesTurns = true;
    launchThoseInTurn();
}

void Jobs::launchThoseInTurn() {
    for (const auto& job : jobs_) {
        const auto isAhead = [&](const auto& other) {
            return other->task && other->key.kind == job->key.kind;
        };
        if (!job->task && std::ranges::none_of(jobs_, isAhead)) launch(*job);
    }
}

void Jobs::launch(Job& job) {
    job.task = executor_.start(job.key.kind, job.progress, [&job] {
        try {
            if (!job.progress.cancelled()) job.finish = job.work(job.progress);
        } catch (const std::bad_alloc&) {
            job.finish = [](Editor& editor) {
                editor.messages.report({"There is not enough memory for that."});
            };
        } catch (const std::exception& failure) {
            job.finish = [error = Error{failure.what()}](Editor& editor) { editor.messages.report(error); };
        }
    });
}

bool Jobs::isRunning(JobKind kind) const {
    return std::ranges::any_of(jobs_, [&](const auto& job) { return job->key.kind == kind; });
}

int Jobs::count() const {
    return static_cast<int>(
        std::ranges::count_if(jobs_, [](const auto& job) { return job->task != nullptr; }));
}

std::vector<Jobs::Running> Jobs::shown() const {
    std::vector<Running> running;
    for (const auto& job : jobs_)
        if (!job->title.empty() && !job->progress.cancelled())
            running.push_back({job->title, job->progress.fraction()});
    return running;
}

void Jobs::cancelShown() {
    for (const auto& job : jobs_)
        if (!job->title.empty()) job->progress.cancel();
}

void Jobs::cancel(JobKey key) {
    for (const auto& job : jobs_)
        if (job->key == key) job->progress.cancel();
}

void Jobs::cancelFor(TabId closed) {
    for (const auto& job : jobs_)
        if (job->key.tab == closed && !job->takesTurns) job->progress.cancel();
}

std::vector<std::unique_ptr<Jobs::Job>> Jobs::takeDone(std::optional<JobKind> kind) {
    std::vector<std::unique_ptr<Job>> done;
    for (auto& job : jobs_)
        if ((!kind || job->key.kind == kind) && job->task && job->task->isDone())
            done.push_back(std::move(job));
    std::erase(jobs_, nullptr);
    launchThoseInTurn();
    return done;
}

bool Jobs::finishDone(Editor& editor) {
    const auto done = takeDone(isRunning(JobKind::Edit) ? std::optional(JobKind::Edit) : std::nullopt);
    for (const auto& job : done) {
        finishEdit(editor);
        job->deliver(editor);
    }
    return !done.empty();
}

void Jobs::finishEdit(Editor& editor) {
    waitFor(JobKind::Edit);
    for (const auto& job : takeDone(JobKind::Edit)) job->deliver(editor);
}

void Jobs::wait() {
    for (const auto& job : jobs_)
        if (job->task) job->task->wait();
}

void Jobs::waitFor(JobKind kind) {
    for (const auto& job : jobs_)
        if (job->task && job->key.kind == kind) job->task->wait();
}

}  // namespace flipsheet::editor
