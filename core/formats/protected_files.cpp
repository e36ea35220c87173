#include "core/formats/protected_files.hpp"

#include <fmt/core.h>

#include "core/formats/input_bytes.hpp"
#include "core/formats/relative_names.hpp"
#include "core/image/codecs.hpp"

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

Status ProtectedFiles::allowBeside(const Path& output) const {
    if (const Status allowed = allow(output); !allowed) return allowed;
    const std::string head = readHead(output, 256);
    if (!looksLikeImage(head) || isOwnPng(head)) return {};
    return Error{"it is an image that Flipsheet did not write; remove it, or choose another name or folder"}
        .within(displayPath(output));
}

}  // namespace flipsheet
