#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/formats/atomic_write.hpp"
#include "core/formats/image_finder.hpp"
#include "core/formats/native/native_formats.hpp"
#include "core/formats/native/project_schema.hpp"
#include "core/formats/project.hpp"
#include "core/formats/protected_files.hpp"
#include "core/formats/relative_names.hpp"

namespace flipsheet {
namespace {

// Paths run from where the project's bytes lie, so it opens the same through a symbolic link.
Path projectFolder(const Path& file) {
    return linkTarget(file).parent_path();
}

Result<OutputFile> projectFile(const Document& doc, const Path& file) {
    const Path folder = projectFolder(file);
    std::string text = writeProjectText(doc, folder);
    const std::string refusal = "not saved, as it could not be opened again";
    if (text.size() > kMaxDefinitionBytes)
        return Error{fmt::format("{}: it would pass the limit of {} MB", refusal, kMaxDefinitionBytes >> 20)};
    if (const Result<Document> reread = readProjectText(text, folder); !reread)
        return reread.error().within(refusal);
    return OutputFile{file, std::move(text)};
}

}  // namespace

bool isProjectText(std::string_view bytes) {
    return outlineJson(bytes).format == native::kProjectFormat;
}

Result<Import> importProject(const ImportRequest& request) {
    const Path folder = projectFolder(request.path);
    Result<Document> doc = readProjectText(request.bytes, folder);
    if (!doc) return doc.error();
    Import import{*std::move(doc)};
    ImageFinder finder;
    for (Shared<Sheet>& sheet : import.doc.sheets) {
        if (stampOf(sheet->path).exists) continue;
        const std::string name = relativePath(sheet->path, folder);
        if (const Path respelled = finder.resolve(name, folder); stampOf(respelled).exists)
            sheet.update([&](Sheet& found) { found.path = respelled; });
        else
            import.warnings.push_back(fmt::format("The image {} is missing; its frames are kept.", name));
    }
    return import;
}

Result<Export> exportProject(const ExportRequest& request) {
    Result<OutputFile> file = projectFile(request.doc, request.target.path);
    if (!file) return file.error();
    Export out;
    out.files.push_back(*std::move(file));
    return out;
}

Status saveProject(const Document& doc, const Path& file) {
    if (const Status allowed = ProtectedFiles(doc).allow(file); !allowed) return allowed;
    Result<OutputFile> output = projectFile(doc, file);
    if (!output) return output.error().within(displayPath(file));
    std::vector<OutputFile> files;
    files.push_back(*std::move(output));
    const Result<std::vector<Path>> written = writeAtomically(files);
    return written ? Status() : written.error();
}

}  // namespace flipsheet
