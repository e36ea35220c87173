#include "app/cli/changed_art.hpp"

#include "app/cli/terminal.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::cli {

project::FollowedArt followShowingProgress(const Document& doc, project::ImageCache& images,
                                           const Console& console) {
    ProgressLine line(console, "Following the art");
    images.dropStale();
    return project::followImages(doc, project::imagesOf(doc), images, line.progress());
}

std::vector<std::string> describeChanges(const project::FollowedArt& followed) {
    std::vector<std::string> lines;
    for (const project::FollowedSheet& each : followed.sheets)
        if (each.differs)
            lines.push_back(io::displayPath(followed.doc.sheet(each.sheet)->path) + ": " +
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
    opened.doc = std::move(followed.doc);
    return warnings;
}

}  // namespace flipsheet::cli
