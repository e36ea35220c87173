#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "app/cli/cli.hpp"
#include "core/base/progress.hpp"

namespace flipsheet::cli {

// Each prints one line. Control characters in a name are shown, never obeyed.
void printResult(const Console& console, std::string_view line);
void printError(const Console& console, const Error& error);
void printWarning(const Console& console, std::string_view warning);
void printWarnings(const Console& console, const std::vector<std::string>& warnings);

// On a terminal, shows a bar for work that turns out to be long, and wipes it at the end.
// Nothing else may print while it lives.
class ProgressLine {
public:
    ProgressLine(const Console& console, std::string label);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    Progress& progress() { return progress_; }

private:
    void draw(std::ostream& err, const std::string& label);

    Progress progress_;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool done_ = false;
    std::thread drawer_;
};

}  // namespace flipsheet::cli
