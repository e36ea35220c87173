#include <fmt/core.h>

#include <algorithm>

#include "app/cli/batch.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/terminal.hpp"
#include "core/base/parallel.hpp"
#include "core/base/strings.hpp"
#include "core/io/paths.hpp"
#include "core/project/checking.hpp"

namespace flipsheet::cli {
namespace {

struct Findings {
    std::vector<Problem> problems{};
    std::string size{};
};

Result<Findings> findingsOf(const CheckCall& call, const Console& console) {
    project::ImageCache images;
    Result<project::Opened> opened = openShowingProgress({call.input}, images, console);
    if (!opened) return opened.error();

    std::vector<Problem> problems = project::problemsOfOpening(*opened);
    {
        ProgressLine line(console, "Checking");
        for (Problem& problem : project::followSourcesToCheck(*opened, images, line.progress()))
            problems.push_back(std::move(problem));
        for (Problem& problem : project::problemsOf(opened->doc, images, line.progress()))
            problems.push_back(std::move(problem));
    }
    return Findings{std::move(problems), describeSize(opened->doc)};
}

Status printFindings(const CheckCall& call, const Findings& findings, const Console& console) {
    const std::vector<Problem>& problems = findings.problems;
    for (const Problem& problem : problems)
        printResult(console,
                    (problem.severity == Severity::Error ? "error: " : "warning: ") + problem.message);
    const auto firstError = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (firstError != problems.end()) {
        const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
        return Error{fmt::format("{}: {}{} {}", io::textOfPath(call.input), counted(errors, "error"),
                                 errors > 1 ? ", the first:" : ":", firstError->message)};
    }
    printResult(console,
                fmt::format("{}: {}; {}", io::textOfPath(call.input), findings.size,
                            problems.empty() ? "no problems" : counted(std::ssize(problems), "warning")));
    return {};
}

}  // namespace

Status runCall(const Batch<CheckCall>& batch, const Console& console) {
    const bool isAlone = batch.calls.size() == 1;
    const Console quiet = withoutProgress(console);
    MadeAhead<Result<Findings>> ahead(batch.calls.size(), [&](std::size_t index, Progress&) {
        return runWithinMemory([&] { return findingsOf(batch.calls[index], isAlone ? console : quiet); });
    });
    return runEach(inputsOf(batch), console, [&](std::size_t index) -> Status {
        const Result<Findings> findings =
            *ahead.next(ProgressLine(isAlone ? quiet : console, "Checking").progress());
        return findings ? printFindings(batch.calls[index], *findings, console) : findings.error();
    });
}

}  // namespace flipsheet::cli
