#pragma once

#include "core/project/sources/source_files.hpp"

namespace flipsheet::project {

// Whether the project has been exported over the definition that it came from, which then has nothing to tell
// it.
bool isOwnExport(const Document& doc, const Source& old, const SourceRead& now, ImageCache& images);

// Whether it is game JSON or game text just as Flipsheet writes them.
bool isExportedGameFile(const Path& file, const formats::Format* format);

}  // namespace flipsheet::project
