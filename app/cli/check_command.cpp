#include <fmt/core.h>

#include <algorithm>

#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "core/base/strings.hpp"
#include "core/formats/table.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/model/used_art.hpp"
#include "core/model/validation.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::cli {
namespace {

// Also gives each sheet the size that its image has now.
void checkImages(Document& doc, project::ImageCache& images, std::vector<Problem>& problems,
                 const Console& console) {
    ProgressLine line(console, "Checking");
    const std::unordered_set<SheetId> used = usedSheets(doc);
    double done = 0;
    for (Shared<Sheet>& sheet : doc.sheets) {
        line.progress().report(done++ / static_cast<double>(doc.sheets.size()));
        const Result<project::SourceImage> source = images.source(sheet->path);
        if (!source) {
            problems.push_back(
                {used.contains(sheet->id) ? Severity::Error : Severity::Warning, source.error().message});
            continue;
        }
        if (artHasChanged(sheet, images))
            problems.push_back({Severity::Warning,
                                io::displayPath(sheet->path) +
                                    " has changed since the project was saved; flipsheet update follows it"});
        sheet.update([&](Sheet& measured) { measured.size = source->image->size(); });
    }
}

void checkOtherFiles(const Document& doc, std::vector<Problem>& problems) {
    const project::ProtectedFiles sources(doc);
    for (const ExportTarget& target : doc.targets) {
        const auto fail = [&](const std::string& cause) {
            problems.push_back(
                {.message = fmt::format("export target {}: {}", target.path.filename().string(), cause)});
        };
        const formats::Format* format = formats::findFormat(target.format);
        if (format == nullptr || format->write == nullptr)
            fail(fmt::format("no format \"{}\" can be written", target.format));
        if (target.format == "template" && !io::stampOf(target.templateFile).exists)
            fail("its template is missing");
        if (const Status allowed = sources.allow(target.path); !allowed) fail(allowed.error().message);
    }
    if (const Path& backdrop = doc.stage->backdrop; !backdrop.empty() && !io::stampOf(backdrop).exists)
        problems.push_back(
            {Severity::Warning, fmt::format("stage: the backdrop {} is missing", io::displayPath(backdrop))});
}

}  // namespace

Status runCall(const CheckCall& call, const Console& console) {
    project::ImageCache images;
    Result<project::Opened> opened = openShowingProgress({call.input}, images, console);
    if (!opened) return opened.error();

    std::vector<Problem> problems;
    // A project's warnings are of missing images, which are listed below.
    if (opened->projectFile.empty())
        for (std::string& warning : warningsOf(*opened))
            problems.push_back(
                {problems.size() < opened->unreadable.size() ? Severity::Error : Severity::Warning,
                 std::move(warning)});
    checkImages(opened->doc, images, problems, console);
    for (Problem& problem : findProblems(opened->doc)) problems.push_back(std::move(problem));
    checkOtherFiles(opened->doc, problems);

    for (const Problem& problem : problems)
        printResult(console,
                    (problem.severity == Severity::Error ? "error: " : "warning: ") + problem.message);
    const auto firstError = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (firstError != problems.end()) {
        const auto errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
        return Error{fmt::format("{}: {}{} {}", call.input.string(), counted(errors, "error"),
                                 errors > 1 ? ", the first:" : ":", firstError->message)};
    }
    printResult(console,
                fmt::format("{}: {}; {}", call.input.string(), describeSize(opened->doc),
                            problems.empty() ? "no problems" : counted(std::ssize(problems), "warning")));
    return {};
}

}  // namespace flipsheet::cli
