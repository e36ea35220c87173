#include <map>
#include <ostream>

#include "app/cli/commands.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/opening/input_list.hpp"

namespace flipsheet::cli {
namespace {

using namespace std::chrono_literals;
using Stamps = std::map<std::string, io::FileStamp>;

constexpr auto kPollTime = 100ms;
// A file that fails may only be half written, so its error waits this many polls for a further change.
constexpr int kPatientPolls = 10;

class Watch {
public:
    Watch(const ExportCall& call, const Console& console) : call_(call), console_(console) {}

    Status run() {
        if (!io::isPresent(call_.input)) return Error{"no such file"}.within(call_.input.string());
        Status outcome = exportOnce();
        if (lacksTargets_) return outcome;
        console_.err << "Watching for changes; Ctrl+C stops.\n" << std::flush;
        while (waitForChange(outcome)) outcome = exportOnce();
        return {};
    }

private:
    Stamps presentStamps() const {
        Stamps stamps;
        for (const Path& path : needed_) stamps.emplace(path.string(), io::stampOf(path));
        if (const auto files = project::listInputs({call_.input}))
            for (const project::InputFile& file : *files)
                stamps.emplace(file.path.string(), io::stampOf(file.path));
        return stamps;
    }

    // Only images that have changed are decoded again.
    void forgetChangedImages() {
        std::vector<Path> unchanged;
        for (const Path& path : needed_)
            if (images_.holds(path) && images_.source(path)->stamp == io::stampOf(path))
                unchanged.push_back(path);
        images_.keepOnly(unchanged);
    }

    void noteNeeds(const project::Opened& opened) {
        needed_ = opened.definitions;
        for (const Sheet& sheet : opened.doc.sheets) needed_.push_back(sheet.path);
        for (const ExportTarget& target : opened.doc.targets)
            if (!target.templateFile.empty()) needed_.push_back(target.templateFile);
        if (call_.flags.templateFile) needed_.push_back(io::absolutePath(*call_.flags.templateFile));
        lacksTargets_ = call_.output.empty() && opened.doc.targets.empty();

        // A file counts as it was when it was read, so that a change since then is not missed.
        Stamps seen = presentStamps();
        for (auto& [path, stamp] : seen) {
            if (const auto earlier = seen_.find(path); earlier != seen_.end())
                stamp = earlier->second;
            else if (images_.holds(path))
                stamp = images_.source(path)->stamp;
        }
        seen_ = std::move(seen);
    }

    Status exportOnce() {
        seen_ = presentStamps();
        forgetChangedImages();
        Result<project::Opened> opened = openShowingProgress({call_.input}, images_, console_);
        couldOpen_ = static_cast<bool>(opened);
        if (!opened) return opened.error();
        noteNeeds(*opened);
        if (!opened->unreadable.empty()) return Error{opened->unreadable.front()};
        Status exported = exportOpened(call_, *std::move(opened), images_, console_);
        console_.out.flush();
        return exported;
    }

    // Returns once the files have changed and then rested for a poll. Gives false if interrupted.
    bool waitForChange(const Status& outcome) {
        if (outcome) reported_.clear();
        Stamps latest = seen_;
        for (int quietPolls = 0; !(console_.interrupted && console_.interrupted());) {
            std::this_thread::sleep_for(kPollTime);
            if (Stamps present = presentStamps(); present != latest) {
                latest = std::move(present);
                quietPolls = 0;
                continue;
            }
            if (latest != seen_) return true;
            if (outcome || ++quietPolls != kPatientPolls) continue;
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
    std::vector<Path> needed_;
    Stamps seen_;
    std::string reported_;
    bool couldOpen_ = false;
    bool lacksTargets_ = false;
};

}  // namespace

Status watchAndExport(const ExportCall& call, const Console& console) {
    return Watch(call, console).run();
}

}  // namespace flipsheet::cli
