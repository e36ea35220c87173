#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

inline constexpr PackLimit kMarginLimit{"margin", 0, 4096};
inline constexpr PackLimit kColumnsLimit{"columns", 1, kMaxImageSide};

// Those that take a background and a margin.
inline bool drawsPictures(const Format& format) {
    return format.holdsOneClip || format.id == "sheet";
}

// Those that can show clips together or in turn.
inline bool drawsAnimation(const Format& format) {
    return format.holdsOneClip && !format.extension.empty();
}

// These files are their own sheet.
bool isAsepriteFile(std::string_view bytes);
bool isAnimatedGifFile(std::string_view bytes);
bool isAnimatedKritaFile(std::string_view bytes);
bool isAnimatedPngFile(std::string_view bytes);
bool isAnimatedWebpFile(std::string_view bytes);
Result<Import> importAnimatedFile(const ImportRequest& request);

// Equal cells with one origin, a row a clip; or with `strips`, a file a clip.
Result<Export> exportSheet(const ExportRequest& request);
// The document's first clip, on its canvas.
Result<Export> exportFrames(const ExportRequest& request);
// Each does the same, or shows all clips as the target says.
Result<Export> exportGif(const ExportRequest& request);
Result<Export> exportApng(const ExportRequest& request);
Result<Export> exportWebp(const ExportRequest& request);

}  // namespace flipsheet::formats
