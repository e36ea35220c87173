#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

// These files are their own sheet.
bool isAsepriteFile(std::string_view bytes);
bool isAnimatedGifFile(std::string_view bytes);
bool isAnimatedPngFile(std::string_view bytes);
bool isAnimatedWebpFile(std::string_view bytes);
Result<Import> importAnimatedFile(const ImportRequest& request);

// Each writes the document's first clip on that clip's canvas.
Result<Export> exportFrames(const ExportRequest& request);
Result<Export> exportGif(const ExportRequest& request);
Result<Export> exportApng(const ExportRequest& request);
Result<Export> exportWebp(const ExportRequest& request);

}  // namespace flipsheet::formats
