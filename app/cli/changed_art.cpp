#include "app/cli/changed_art.hpp"

#include <fmt/core.h>

#include "core/follow/follow_art.hpp"
#include "core/io/paths.hpp"

namespace flipsheet::cli {

bool artHasChanged(const Sheet& sheet, project::ImageCache& images) {
    Sheet unmeasured = sheet;
    unmeasured.size = {};
    unmeasured.contentHash = 0;
    const Document measured = follow::withFingerprints({.sheets = {unmeasured}}, images.sheetImages());
    const Sheet& now = measured.sheets.front();
    return (!sheet.size.empty() && now.size != sheet.size) ||
           (sheet.contentHash != 0 && now.contentHash != sheet.contentHash);
}

FollowedArt followChangedArt(Document doc, project::ImageCache& images, const Console& console) {
    ProgressLine line(console, "Following the art");
    FollowedArt result;
    for (const std::vector<Shared<Sheet>> sheets = doc.sheets; const Sheet& sheet : sheets) {
        const Result<project::SourceImage> source = images.source(sheet.path);
        if (!source) result.unreadable.push_back(source.error());
        const bool pixelsChanged = source && artHasChanged(sheet, images);
        if (!pixelsChanged && (!source || source->cells.empty())) continue;
        follow::Followed followed =
            follow::followArt(doc, sheet.id, *source->image, source->cells, line.progress(), source->timing);
        if (!pixelsChanged && followed.changes.empty()) continue;
        doc = std::move(followed.doc);
        result.changes.push_back(fmt::format(
            "{}: {}", io::displayPath(sheet.path),
            followed.changes.empty() ? "changed outside its frames" : follow::describe(followed.changes)));
    }
    result.doc = std::move(doc);
    return result;
}

std::vector<std::string> followArtOfProject(project::Opened& opened, project::ImageCache& images,
                                            const Console& console) {
    if (opened.projectFile.empty()) return {};
    FollowedArt followed = followChangedArt(std::move(opened.doc), images, console);
    opened.doc = std::move(followed.doc);
    for (std::string& change : followed.changes)
        change += " since the project was saved. The result follows; flipsheet update saves that.";
    return std::move(followed.changes);
}

}  // namespace flipsheet::cli
