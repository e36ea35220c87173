#pragma once

#include <string>
#include <string_view>

#include <vector>
#include "core/formats/project/project.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::project {

// The text of a project file that will lie in `folder`.
std::string writeProjectText(const Document& doc, const Path& folder);

// Reads no image. Errors name the place; the caller adds the file's name.
Result<Document> readProjectText(std::string_view text, const Path& folder);

// Replaces the file whole or not at all. Refuses a document that could not be opened again, and never
// replaces an image or a definition that the document is made from.
Status saveProject(const Document& doc, const Path& file, const Origin& origin = {});

// The same where nobody has confirmed that the file may go: it is kept as a .bak. Gives the warnings.
Result<std::vector<std::string>> saveProjectUnasked(const Document& doc, const Path& file,
                                                    const Origin& origin);

}  // namespace flipsheet::project
