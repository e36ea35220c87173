#include "core/formats/project/project.hpp"

#include <fmt/core.h>

#include "core/formats/project/schema.hpp"

namespace flipsheet::formats {

namespace {

// Paths run from where the project's bytes lie, so it opens the same through a symbolic link.
Path projectFolder(const Path& file, Files& files) {
    return files.followLinks(file).parent_path();
}

}  // namespace

bool isProjectText(std::string_view bytes) {
    return outlineJson(bytes).format == kProjectFormat;
}

Result<Import> importProject(const ImportRequest& request) {
    Files& files = request.files;
    const Path folder = projectFolder(request.path, files);
    Result<Document> doc = readProject(request.bytes, files.namesIn(folder));
    if (!doc) return doc.error();

    Import import{*std::move(doc)};
    for (Shared<Sheet>& sheet : import.doc.sheets) {
        if (files.exists(sheet->path)) continue;
        const std::string name = sheet->path.lexically_relative(folder).generic_string();
        if (const Path respelled = files.resolve(name, folder); files.exists(respelled))
            sheet.update([&](Sheet& found) { found.path = respelled; });
        else
            import.warnings.push_back(fmt::format("The image {} is missing; its frames are kept.", name));
    }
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
