#include "app/cli/cli.hpp"

#include <fmt/core.h>

#include <new>
#include <ostream>

#include "app/cli/commands.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/io/paths.hpp"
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
    int operator()(const auto& call) const try {
        return exitCodeOf(runCall(call, console), console);
    } catch (const std::bad_alloc&) {
        return exitCodeOf(notEnoughMemory(), console);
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
    return project::openInputs(paths, images, line.progress(), choices);
}

std::string describeSize(const Document& doc) {
    return fmt::format("{}, {}", counted(std::ssize(doc.clips), "clip"),
                       counted(static_cast<std::int64_t>(frameCount(doc)), "frame"));
}

}  // namespace flipsheet::cli
