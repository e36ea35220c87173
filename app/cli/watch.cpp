#include <chrono>
#include <thread>
#include <utility>

#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/terminal.hpp"
#include "core/io/paths.hpp"
#include "core/project/watching.hpp"

namespace flipsheet::cli {

namespace {

constexpr std::chrono::milliseconds kPollTime{100};
// A file that fails may only be half written, so its error waits this many polls for a further change.
constexpr int kPatientPolls = 10;

class WatchedExport {
public:
    WatchedExport(const ExportCall& call, const Console& console)
        : call_(call), console_(console), watch_({call.input}) {}

    Status run() {
        if (!io::isPresent(call_.input)) return Error{"no such file"}.within(io::textOfPath(call_.input));
        Status outcome = exportOnce();
        if (lacksTargets_) return outcome;
        console_.err << "Watching for changes; Ctrl+C stops.\n" << std::flush;
        while (waitForChange(outcome)) outcome = exportOnce();
        return {};
    }

private:
    Status exportOnce() {
        images_.dropStale();
        Result<project::Opened> opened = openForExport(call_, images_, console_);
        couldOpen_ = static_cast<bool>(opened);
        if (!opened) return opened.error();
        // Its unpacked files are gone after each turn, and only the zip itself can change.
        const bool isZip = !opened->archives.empty();
        if (!isZip) watch_.trackSources(opened->doc.sources);
        // A source may have brought images that the project's file does not name yet.
        const project::FollowedArt followed = opened->doc.sources.empty()
                                                  ? project::FollowedArt{opened->doc}
                                                  : followShowingProgress(opened->doc, images_, console_);
        Document exported = followed.doc;
        exported.targets = targetsOf(call_, opened->doc);
        lacksTargets_ = exported.targets.empty();
        watch_.track(isZip ? std::vector<project::UsedFile>() : project::filesFollowedBy(exported, *opened),
                     images_);
        if (!opened->unreadable.empty()) return Error{opened->unreadable.front()};
        if (!followed.unreadableSources.empty()) return followed.unreadableSources.front();
        Status outcome = exportOpened(call_, *std::move(opened), images_, console_);
        console_.out.flush();
        return outcome;
    }

    // Gives false if interrupted.
    bool waitForChange(const Status& outcome) {
        if (outcome) reported_.clear();
        for (int polls = 1; !(console_.interrupted && console_.interrupted()); ++polls) {
            std::this_thread::sleep_for(kPollTime);
            if (!watch_.poll().empty()) return true;
            if (outcome || std::min(polls, watch_.quietPolls()) != kPatientPolls) continue;
            if (std::exchange(reported_, outcome.error().message) != outcome.error().message)
                printError(console_, outcome.error());
            // An input that does not open has not told which images it waits for.
            if (!couldOpen_) return true;
        }
        return false;
    }

    const ExportCall& call_;
    const Console& console_;
    project::ImageCache images_;
    project::Watch watch_;
    std::string reported_;
    bool couldOpen_ = false;
    bool lacksTargets_ = false;
};

}  // namespace

Status watchAndExport(const ExportCall& call, const Console& console) {
    return WatchedExport(call, console).run();
}

}  // namespace flipsheet::cli
