#include <fmt/core.h>

#include "app/cli/changed_art.hpp"
#include "app/cli/commands.hpp"
#include "core/base/strings.hpp"
#include "core/follow/follow_art.hpp"
#include "core/io/paths.hpp"
#include "core/project/saving.hpp"

namespace flipsheet::cli {

Status runCall(const UpdateCall& call, const Console& console) {
    project::ImageCache images;
    Result<project::Opened> opened = openShowingProgress({call.input}, images, console);
    if (!opened) return opened.error();
    if (opened->projectFile.empty())
        return Error{"this is not a project; make one with flipsheet slice PATH -o PROJECT"}.within(
            call.input.string());

    const project::FollowedArt followed = followShowingProgress(opened->doc, images, console);
    if (!followed.unrecognised.empty() && !call.force)
        return Error{project::describeLoss(followed) +
                     ", so nothing was saved. If that is the right art, add --force"}
            .within(call.input.string());
    const Document updated = follow::withFingerprints(followed.doc, images.sheetImages());
    const bool changed = updated != opened->doc;
    if (changed)
        if (const Status saved = project::saveProject(updated, opened->projectFile); !saved) return saved;
    for (const std::string& change : describeChanges(followed)) printResult(console, change);
    printResult(console, (changed ? "wrote " : "unchanged ") + io::displayPath(opened->projectFile));

    for (const Error& error : followed.unreadable) printError(console, error);
    if (!followed.unreadable.empty())
        return Error{fmt::format("{} could not be followed; no frames were lost",
                                 counted(std::ssize(followed.unreadable), "image"))}
            .within(call.input.string());
    if (!changed || !updated.exportOnSave || updated.targets.empty()) return {};
    opened->doc = updated;
    return exportOpened({.input = call.input}, *std::move(opened), images, console);
}

}  // namespace flipsheet::cli
