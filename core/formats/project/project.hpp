#pragma once

#include <string>
#include <string_view>

#include "core/formats/format.hpp"
#include "core/formats/project/migration.hpp"

namespace flipsheet::formats {

inline constexpr std::string_view kProjectExtension = ".flipsheet";

std::string writeProject(const Document& doc, const PathNames& names);

// Reads no image. Errors name the place; the caller adds the file's name.
Result<Document> readProject(std::string_view text, const PathNames& names,
                             std::span<const Migration> migrations = projectMigrations());

bool isProjectText(std::string_view bytes);
Result<Import> importProject(const ImportRequest& request);
// Refuses a document that could not be opened again.
Result<Export> exportProject(const ExportRequest& request);

}  // namespace flipsheet::formats
