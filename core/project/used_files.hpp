#pragma once

#include <vector>

#include "core/model/document.hpp"

namespace flipsheet::project {

enum class FileRole { Project, Definition, Image, Template, Backdrop, Sound, Source, Attached };

struct UsedFile {
    Path path{};
    FileRole role = FileRole::Image;

    bool operator==(const UsedFile&) const = default;
};

// Where a document came from.
struct Origin {
    Path projectFile{};               // set if the input was one project, which saving may then replace
    std::vector<Path> definitions{};  // every project and definition that was read
};

// Every file that the document is made from, each once. No output may replace these.
std::vector<UsedFile> filesReadBy(const Document& doc, const Origin& origin = {});

// For watching and depfiles: those, and the definitions and folders that the project came from, as far as
// they are there and are not its targets. A saved project may export over them.
std::vector<UsedFile> filesFollowedBy(const Document& doc, const Origin& origin = {});

}  // namespace flipsheet::project
