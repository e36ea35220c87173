#include "core/formats/protected_files.hpp"

#include <fmt/core.h>

#include "core/formats/relative_names.hpp"

namespace flipsheet {

ProtectedFiles::ProtectedFiles(const Document& doc) {
    for (const Sheet& sheet : doc.sheets) add(sheet.path, "a source image");
    add(doc.stage->backdrop, "the stage's backdrop");
    for (const ExportTarget& target : doc.targets) add(target.templateFile, "a template");
}

void ProtectedFiles::add(const Path& file, std::string_view role) {
    if (!file.empty()) roles_.emplace(realPath(file).string(), role);
}

Status ProtectedFiles::allow(const Path& output) const {
    const auto found = roles_.find(realPath(output).string());
    if (found == roles_.end()) return {};
    return Error{
        fmt::format("it is {}, and is never overwritten; choose another name or folder", found->second)}
        .within(displayPath(output));
}

}  // namespace flipsheet
