#include "core/project/protected_files.hpp"

#include <fmt/core.h>

#include "core/image/codecs.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/input_bytes.hpp"

namespace flipsheet::project {

namespace {

std::string_view nameOf(FileRole role) {
    switch (role) {
        case FileRole::Image: return "a source image";
        case FileRole::Template: return "a template";
        case FileRole::Backdrop: return "the stage's backdrop";
        case FileRole::Sound: return "one of the project's sounds";
        case FileRole::Attached: return "shown on one of the project's points";
        default: return "the input";
    }
}

}  // namespace

ProtectedFiles::ProtectedFiles(const std::vector<UsedFile>& files) {
    for (const UsedFile& file : files) roles_.emplace(io::fileKey(file.path), file.role);
}

Status ProtectedFiles::allow(const Path& output) const {
    const auto found = roles_.find(io::fileKey(output));
    if (found == roles_.end()) return {};
    return Error{fmt::format("it is {}, and is never overwritten; choose another name or folder",
                             nameOf(found->second))}
        .within(io::displayPath(output));
}

Status ProtectedFiles::allowBeside(const Path& output) const {
    if (const Status allowed = allow(output); !allowed) return allowed;
    const std::string head = io::readHead(output, 256);
    if (!looksLikeImage(head) || isOwnPng(head)) return {};
    return Error{"it is an image that Flipsheet did not write; remove it, or choose another name or folder"}
        .within(io::displayPath(output));
}

}  // namespace flipsheet::project
