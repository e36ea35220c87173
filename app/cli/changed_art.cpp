#include "app/cli/changed_art.hpp"

#include <fmt/core.h>

#include "core/edit/follow_art.hpp"

namespace flipsheet::cli {

bool artHasChanged(const Sheet& sheet, ImageCache& images) {
    Sheet unmeasured = sheet;
    unmeasured.size = {};
    unmeasured.contentHash = 0;
    const Document measured = withFingerprints({.sheets = {unmeasured}}, images.sheetImages());
    const Sheet& now = measured.sheets.front();
    return (!sheet.size.empty() && now.size != sheet.size) ||
           (sheet.contentHash != 0 && now.contentHash != sheet.contentHash);
}

FollowedArt followChangedArt(Document doc, ImageCache& images, const Console& console) {
    ProgressLine line(console, "Following the art");
    FollowedArt result;
    for (const std::vector<Shared<Sheet>> sheets = doc.sheets; const Sheet& sheet : sheets) {
        const Result<SourceImage> source = images.source(sheet.path);
        if (!source) result.unreadable.push_back(source.error());
        const bool pixelsChanged = source && artHasChanged(sheet, images);
        if (!pixelsChanged && (!source || source->cells.empty())) continue;
        Followed followed =
            followArt(doc, sheet.id, *source->image, source->cells, line.progress(), source->timing);
        if (!pixelsChanged && followed.changes.empty()) continue;
        doc = std::move(followed.doc);
        result.changes.push_back(fmt::format(
            "{}: {}", displayPath(sheet.path),
            followed.changes.empty() ? "changed outside its frames" : describe(followed.changes)));
    }
    result.doc = std::move(doc);
    return result;
}

std::vector<std::string> followArtOfProject(Opened& opened, ImageCache& images, const Console& console) {
    if (opened.projectFile.empty()) return {};
    FollowedArt followed = followChangedArt(std::move(opened.doc), images, console);
    opened.doc = std::move(followed.doc);
    for (std::string& change : followed.changes)
        change += " since the project was saved. The result follows; flipsheet update saves that.";
    return std::move(followed.changes);
}

}  // namespace flipsheet::cli
