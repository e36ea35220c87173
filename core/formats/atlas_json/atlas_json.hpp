#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

// Aseprite's JSON is TexturePacker's with timing added, and Phaser's and PixiJS's are dialects of it, so
// one reader serves all.
bool isAsepriteJson(std::string_view text);
bool isTexturePackerJson(std::string_view text);
Result<Import> importAtlasJson(const ImportRequest& request);

Result<Export> exportAseprite(const ExportRequest& request);
Result<Export> exportPhaser(const ExportRequest& request);
Result<Export> exportPixi(const ExportRequest& request);

}  // namespace flipsheet::formats
