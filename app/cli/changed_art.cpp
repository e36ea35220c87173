#include "app/cli/changed_art.hpp"

#include "app/cli/terminal.hpp"
#include "core/io/paths.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::cli {

project::FollowedArt followShowingProgress(const Document& doc, project::ImageCache& images,
                                           const Console& console, project::WhileUnreadable unreadable) {
    ProgressLine line(console, "Following the art");
    images.dropStale();
    return project::followProject(doc, project::imagesOf(doc), images, line.progress(), unreadable);
}

std::string linkingCall(const Path& project, const Path& definition) {
    // Double quotes are the ones that every system's shell knows.
    const auto wordOf = [](const Path& path) {
        const std::string name = io::displayPath(path);
        return name.find_first_of(" '&();") == std::string::npos ? name : '"' + name + '"';
    };
    return "flipsheet update " + wordOf(project) + " --source " + wordOf(definition);
}

std::vector<std::string> warningsOfFollowing(const project::FollowedArt& followed, const Path& project) {
    std::vector<std::string> warnings = followed.warnings;
    for (const Path& definition : followed.linkable)
        warnings.push_back("The frames were looked for by their pixels. To follow " +
                           definition.filename().string() + " instead, run " +
                           linkingCall(project, definition));
    return warnings;
}

std::vector<std::string> describeChanges(const project::FollowedArt& followed) {
    std::vector<std::string> lines;
    for (const project::FollowedSource& each : followed.sources)
        if (!each.changes.empty())
            lines.push_back(io::displayPath(each.path) + ": " + describe(each.changes));
    for (const project::FollowedSheet& each : followed.sheets)
        if (each.differs && !each.isBySource)
            lines.push_back(project::nameOfArt(followed.doc, *followed.doc.sheet(each.sheet)) + ": " +
                            (each.changes.empty() ? "changed outside its frames" : describe(each.changes)));
    return lines;
}

std::vector<std::string> followArtOfProject(project::Opened& opened, project::ImageCache& images,
                                            const Console& console) {
    if (opened.projectFile.empty()) return {};
    project::FollowedArt followed = followShowingProgress(opened.doc, images, console);
    std::vector<std::string> warnings = describeChanges(followed);
    for (std::string& change : warnings)
        change += " since the project was saved. The result follows; flipsheet update saves that.";
    if (!followed.unrecognised.empty() && !followed.sources.empty())
        warnings.push_back(project::describeLoss(followed) + ".");
    for (const Error& error : followed.unreadableSources)
        warnings.push_back(error.message + ". The project does not follow it.");
    for (const auto& more :
         {warningsOfFollowing(followed, opened.projectFile), project::warningsOfMissingSources(followed.doc),
          project::warningsOfShownLayers(followed.doc, images)})
        warnings.insert(warnings.end(), more.begin(), more.end());
    opened.doc = std::move(followed.doc);
    return warnings;
}

}  // namespace flipsheet::cli
