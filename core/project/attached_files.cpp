#include "core/project/attached_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/io/paths.hpp"
#include "core/model/held_clips.hpp"
#include "core/model/used_art.hpp"
#include "core/project/open.hpp"
#include "core/project/sources/following_sources.hpp"

namespace flipsheet::project {

bool AttachedFile::hasChangedOnDisk() const {
    return std::ranges::any_of(stamps,
                               [](const auto& file) { return io::stampOf(file.first) != file.second; });
}

AttachedFile loadAttachedFile(const Path& path, ImageCache& images, Progress& progress) {
    AttachedFile file{.stamps = {{path, io::stampOf(path)}}};
    if (!file.stamps[path].exists) {
        file.fault = io::displayPath(path) + " is missing";
        return file;
    }
    Result<Opened> opened = openInputs({path}, images, progress);
    if (!opened) {
        file.fault = opened.error().message;
        return file;
    }
    file.doc = std::move(opened->doc);
    file.doc.attachments.clear();
    for (const UsedFile& used : filesFollowedBy(file.doc, *opened))
        file.stamps.emplace(used.path, images.stampWhenRead(used.path).value_or(io::stampOf(used.path)));
    if (!opened->projectFile.empty())
        file.doc = followProject(file.doc, imagesOf(file.doc), images, progress).doc;
    const std::unordered_set<SheetId> used = usedSheets(file.doc);
    for (const Sheet& sheet : file.doc.sheets)
        if (used.contains(sheet.id) && file.fault.empty())
            if (const Result<ImageRef> pixels = images.keyed(sheet); !pixels)
                file.fault = pixels.error().message;
    return file;
}

std::string faultOf(const Attachment& attachment, const AttachedFile& file) {
    if (!file.fault.empty() || clipToHold(file.doc, attachment.clip, Facing::None) != nullptr)
        return file.fault;
    return fmt::format("{} has no clip or state \"{}\"", io::displayPath(attachment.project),
                       attachment.clip);
}

std::vector<Problem> problemsOfAttachments(const Document& doc, AttachedFiles known, Progress& progress) {
    std::vector<Problem> problems;
    for (const Attachment& attachment : attachmentsInUse(doc)) {
        if (attachment.project.empty()) continue;
        if (ImageCache images; !known.contains(attachment.project))
            known[attachment.project] = loadAttachedFile(attachment.project, images, progress);
        if (const std::string fault = faultOf(attachment, known[attachment.project]); !fault.empty())
            problems.push_back({Severity::Warning, fmt::format("point \"{}\": {}", attachment.point, fault)});
    }
    return problems;
}

}  // namespace flipsheet::project
