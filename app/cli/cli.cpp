#include "app/cli/cli.hpp"

#include <fmt/core.h>

#include <ostream>

#include "app/cli/batch.hpp"
#include "app/cli/commands.hpp"
#include "core/base/strings.hpp"
#include "core/compare/conflicts.hpp"
#include "core/project/input_bytes.hpp"

namespace flipsheet::cli {
namespace {

constexpr int kFailure = 1;
constexpr int kWrongCall = 2;

int exitCodeOf(const Status& status, const Console& console) {
    const bool delivered = static_cast<bool>(console.out.flush());
    if (status && delivered) return 0;
    printError(console,
               status ? Error{"the results could not be written to standard output"} : status.error());
    return kFailure;
}

struct Dispatch {
    const Console& console;
    const EditorLauncher& openEditor;

    int operator()(const EditorCall& call) const {
        return openEditor ? openEditor(call.paths)
                          : exitCodeOf(Error{"this build has no editor; see flipsheet --help"}, console);
    }
    int operator()(const PrintCall& call) const {
        console.out << call.text;
        return exitCodeOf({}, console);
    }
    int operator()(const auto& call) const {
        return exitCodeOf(runWithinMemory([&] { return runCall(call, console); }), console);
    }
};

}  // namespace

int run(const std::vector<std::string>& arguments, const Console& console, const EditorLauncher& openEditor) {
    const Result<Call> call = parseArguments(arguments);
    if (call) return std::visit(Dispatch{console, openEditor}, *call);
    printError(console, call.error());
    console.err << "Run flipsheet --help, or flipsheet COMMAND --help, to see how it is called.\n";
    return kWrongCall;
}

Result<project::Opened> openShowingProgress(const std::vector<Path>& paths, project::ImageCache& images,
                                            const Console& console, const project::SliceChoices& choices) {
    ProgressLine line(console, "Opening");
    Result<project::Opened> opened = project::openInputs(paths, images, line.progress(), choices);
    if (opened && !opened->projectFile.empty())
        for (Problem& conflict : compare::conflictsOf(opened->doc))
            opened->warnings.push_back(std::move(conflict.message));
    return opened;
}

std::string describeSize(const Document& doc) {
    return fmt::format("{}, {}", counted(std::ssize(doc.clips), "clip"),
                       counted(static_cast<std::int64_t>(frameCount(doc)), "frame"));
}

}  // namespace flipsheet::cli
