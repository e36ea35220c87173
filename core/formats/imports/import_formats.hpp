#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet {

// These files are their own sheet.
bool isAsepriteFile(std::string_view bytes);
bool isAnimatedGifFile(std::string_view bytes);
bool isAnimatedPngFile(std::string_view bytes);
bool isAnimatedWebpFile(std::string_view bytes);
Result<Import> importAnimatedFile(const ImportRequest& request);

// Aseprite's JSON is TexturePacker's with timing added, so one reader serves both.
bool isAsepriteJson(std::string_view text);
bool isTexturePackerJson(std::string_view text);
Result<Import> importAtlasJson(const ImportRequest& request);

bool isSparrowXml(std::string_view text);
Result<Import> importSparrow(const ImportRequest& request);

bool isLibgdxAtlas(std::string_view text);
Result<Import> importLibgdx(const ImportRequest& request);

}  // namespace flipsheet
