#include <fmt/core.h>

#include <set>
#include <span>

#include "app/cli/batch.hpp"
#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "core/base/strings.hpp"
#include "core/follow/follow_art.hpp"
#include "core/io/paths.hpp"
#include "core/project/moves/importing.hpp"
#include "core/project/saving.hpp"
#include "core/project/sources/linking.hpp"
#include "core/project/write_back/write_back.hpp"

namespace flipsheet::cli {

namespace {

Result<Document> linkedAsAsked(const UpdateCall& call, Document doc, project::ImageCache& images,
                               const Console& console) {
    ProgressLine line(console, "Linking");
    if (!call.source.empty()) {
        Result<Document> linked = project::linkSource(std::move(doc), call.source, line.progress());
        if (!linked) return linked;
        doc = *std::move(linked);
    }
    return project::withOwnSheetsLinked(doc, doc.sheets, images);
}

void printNewLinks(const Console& console, const Document& before, const Document& linked) {
    std::set<Path> known;
    for (const Source& source : before.sources) known.insert(source.path);
    for (const Source& source : linked.sources)
        if (!known.contains(source.path))
            printResult(
                console,
                io::displayPath(source.path) + ": linked" +
                    (source.isFolder ? "" : "; names, timing and boxes that differ from it count as yours"));
}

void printWrittenBack(const Console& console, const project::WrittenBack& written) {
    printWarnings(console, written.warnings);
    for (const std::string& change : written.changes) printResult(console, change);
    if (written.files.empty() && written.errors.empty() && written.warnings.empty())
        printResult(console, "no timing differs, so nothing was written back");
    if (!written.leftToExports.empty()) printResult(console, written.leftToExports);
    for (const Path& file : written.files) printResult(console, "wrote " + io::displayPath(file));
}

Error refusalOfLoss(const project::FollowedArt& followed, const Path& file) {
    const Path& definition = followed.unrecognised.front().definition;
    return {project::describeLoss(followed) + ", so nothing was saved. " +
            (definition.empty()
                 ? "If that is the right art, add --force"
                 : "Run " + linkingCall(file, definition) + ", or add --force to go by the pixels")};
}

// The last is the call's own error.
std::vector<Error> errorsOf(const UpdateCall& call, const project::FollowedArt& followed,
                            const project::WrittenBack& written) {
    std::vector<Error> errors = followed.unreadable;
    errors.insert(errors.end(), followed.unreadableSources.begin(), followed.unreadableSources.end());
    errors.insert(errors.end(), written.errors.begin(), written.errors.end());
    if (!followed.unreadableSources.empty())
        errors.push_back(Error{fmt::format("{} could not be read; no frames were lost",
                                           counted(std::ssize(followed.unreadableSources), "source"))}
                             .within(io::textOfPath(call.input)));
    else if (!followed.unreadable.empty())
        errors.push_back(Error{fmt::format("{} could not be followed; no frames were lost",
                                           counted(std::ssize(followed.unreadable), "image"))}
                             .within(io::textOfPath(call.input)));
    return errors;
}

Status updateProject(const UpdateCall& call, const Console& console) {
    project::ImageCache images;
    Result<project::Opened> opened = openShowingProgress({call.input}, images, console);
    if (!opened) return opened.error();
    if (opened->projectFile.empty())
        return Error{"this is not a project; make one with flipsheet slice PATH -o PROJECT"}.within(
            io::textOfPath(call.input));

    const Result<Document> linked = linkedAsAsked(call, opened->doc, images, console);
    if (!linked) return linked.error();
    const project::FollowedArt followed =
        followShowingProgress(*linked, images, console, project::WhileUnreadable::Wait);
    if (!followed.unrecognised.empty() && !call.force)
        return refusalOfLoss(followed, opened->projectFile).within(io::textOfPath(call.input));
    const Result<project::ImportedMoves> tuned = call.moves.empty()
                                                     ? project::ImportedMoves{followed.doc}
                                                     : project::importMoves(followed.doc, call.moves);
    if (!tuned) return Error{tuned.error().message + ". Nothing was changed."};
    const project::WrittenBack written =
        call.writeBack
            ? project::writeBack(tuned->doc, images, ProgressLine(console, "Writing back").progress())
            : project::WrittenBack{};
    const Document updated =
        follow::withFingerprints(project::remembering(tuned->doc, written.memories), images.sheetImages());
    const bool changed = updated != opened->doc;
    if (changed)
        if (const Status saved = project::saveProject(updated, opened->projectFile); !saved) return saved;
    printWarnings(console, project::warningsOfMissingSources(updated));
    printWarnings(console, warningsOfFollowing(followed, opened->projectFile));
    printNewLinks(console, opened->doc, *linked);
    for (const std::string& change : describeChanges(followed)) printResult(console, change);
    for (const std::string& warning : tuned->warnings)
        printWarning(console, fmt::format("{}: {}", io::displayPath(call.moves), warning));
    for (const std::string& change : tuned->changes) printResult(console, change);
    if (call.writeBack) printWrittenBack(console, written);
    printResult(console, (changed ? "wrote " : "unchanged ") + io::displayPath(opened->projectFile));

    if (const std::vector<Error> errors = errorsOf(call, followed, written); !errors.empty()) {
        for (const Error& error : std::span(errors).first(errors.size() - 1)) printError(console, error);
        return errors.back();
    }
    if (!changed || !updated.exportOnSave || updated.targets.empty()) return {};
    if (!followed.unrecognised.empty()) {
        printWarning(console,
                     "Most frames have vanished, so the last good export stays until you export again.");
        return {};
    }
    opened->doc = updated;
    return exportOpened({.input = call.input}, *std::move(opened), images, console);
}

}  // namespace

Status runCall(const Batch<UpdateCall>& batch, const Console& console) {
    return runEach(inputsOf(batch), console,
                   [&](std::size_t index) { return updateProject(batch.calls[index], console); });
}

}  // namespace flipsheet::cli
