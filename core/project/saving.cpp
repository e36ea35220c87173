#include "core/project/saving.hpp"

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

Status saveProject(const Document& doc, const Path& file) {
    if (const Status allowed = ProtectedFiles(doc).allow(file); !allowed) return allowed;
    Progress progress;
    const Result<formats::Export> built = buildExport(doc, {.format = "project", .path = file}, {}, progress);
    if (!built) return built.error().within(io::displayPath(file));
    const Result<std::vector<Path>> written = io::writeAtomically(built->files);
    return written ? Status() : written.error();
}

}  // namespace flipsheet::project
