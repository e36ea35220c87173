#include "core/project/saving.hpp"

#include "core/formats/image_endings.hpp"
#include "core/io/atomic_write.hpp"
#include "core/io/paths.hpp"
#include "core/project/disk_files.hpp"
#include "core/project/exporting.hpp"
#include "core/project/protected_files.hpp"

namespace flipsheet::project {

std::string writeProjectText(const Document& doc, const Path& folder) {
    return formats::writeProject(doc, namesOnDisk(folder));
}

Result<Document> readProjectText(std::string_view text, const Path& folder) {
    return formats::readProject(text, namesOnDisk(folder));
}

Status saveProject(const Document& doc, const Path& file, const Origin& origin) {
    std::vector<UsedFile> sources = filesReadBy(doc, origin);
    std::erase_if(sources, [](const UsedFile& used) { return used.role == FileRole::Project; });
    if (const Status allowed = ProtectedFiles(sources).allow(file); !allowed) return allowed;
    // `slice -o *.png` is an easy slip.
    if (formats::hasImageEnding(file) && io::stampOf(file).exists)
        return Error{"it is an image, and is never overwritten with a project"}.within(io::displayPath(file));
    Progress progress;
    const Result<formats::Export> built = buildExport(doc, {.format = "project", .path = file}, {}, progress);
    if (!built) return built.error().within(io::displayPath(file));
    const Result<std::vector<Path>> written = io::writeAtomically(built->files);
    return written ? Status() : written.error();
}

}  // namespace flipsheet::project
