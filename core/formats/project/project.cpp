#include "core/formats/project/project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include "core/formats/project/layers.hpp"
#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {

namespace {

// Paths run from where the project's bytes lie, so it opens the same through a symbolic link.
Path projectFolder(const Path& file, Files& files) {
    return files.followLinks(file).parent_path();
}

using Respellings = std::unordered_map<Path::string_type, Path>;

// A project from Windows may spell a file in any letter case. `ofImages` spares looking for those again.
void respellOtherFiles(Document& doc, const Respellings& ofImages, const Path& folder, Files& files) {
    const auto likeImage = [&](Path& path) {
        if (const auto found = ofImages.find(path.native()); found != ofImages.end()) path = found->second;
    };
    const auto likeDisk = [&](Path& path) {
        if (!path.empty()) path = files.findFile(path).value_or(path);
    };
    for (Shared<Source>& shared : doc.sources) {
        const Path place = shared->isFolder
                               ? files.resolve(files.namesIn(folder).nameOf(shared->path), folder)
                               : files.findFile(shared->path).value_or(shared->path);
        if (ofImages.empty() && place == shared->path) continue;
        shared.update([&](Source& source) {
            source.path = place;
            std::ranges::for_each(source.images, likeImage);
            std::ranges::for_each(source.files, likeDisk);
        });
    }
    for (ExportTarget& target : doc.targets) {
        if (!target.path.empty()) target.path = files.outputPath(target.path);
        likeDisk(target.templateFile);
    }
    for (Sound& sound : doc.sounds) likeDisk(sound.path);
    for (Attachment& attachment : doc.attachments) likeDisk(attachment.project);
    doc.stage.update([&](Stage& stage) { likeDisk(stage.backdrop); });
}

}  // namespace

bool isProjectText(std::string_view bytes) {
    return outlineJson(bytes).format == kProjectFormat;
}

Result<Import> importProject(const ImportRequest& request) {
    Files& files = request.files;
    const Path folder = projectFolder(request.path, files);
    const PathNames names = files.namesIn(folder);
    Result<Document> doc = readProject(request.bytes, names);
    if (!doc) return doc.error();

    Import import{*std::move(doc)};
    Respellings respelled;
    for (Shared<Sheet>& sheet : import.doc.sheets) {
        const std::optional<Path> found = files.findFile(sheet->path);
        if (!found) {
            import.warnings.push_back(
                fmt::format("The image {} is missing; its frames are kept.", names.nameOf(sheet->path)));
        } else if (found->native() != sheet->path.native()) {
            respelled.emplace(sheet->path.native(), *found);
            sheet.update([&](Sheet& own) { own.path = *found; });
        }
    }
    for (std::string& warning : findLayerFiles(import.doc, files, names))
        import.warnings.push_back(std::move(warning));
    respellOtherFiles(import.doc, respelled, folder, files);
    return import;
}

Result<Export> exportProject(const ExportRequest& request) {
    const PathNames names = request.files.namesIn(projectFolder(request.target.path, request.files));
    std::string text = writeProject(request.doc, names);
    const std::string refusal = "not saved, as it could not be opened again";
    if (text.size() > kMaxDefinitionBytes)
        return Error{fmt::format("{}: it would pass the limit of {} MB", refusal, kMaxDefinitionBytes >> 20)};
    if (const Result<Document> reread = readProject(text, names); !reread)
        return reread.error().within(refusal);
    Export out;
    out.files.push_back({request.target.path, std::move(text)});
    return out;
}

}  // namespace flipsheet::formats
