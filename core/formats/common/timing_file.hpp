#pragma once

#include "core/formats/common/engine_export.hpp"

namespace flipsheet::formats {

// For atlases that hold no timing: writes NAME.timing.json, with each clip's frame rate and looping and
// the origin, and says so.
// `boxes` has each clip's frame box, where they do not all share the canvas.
void addTimingFile(EngineExport& baked, const ExportRequest& request, std::string_view title,
                   const std::vector<Rect>& boxes = {});

}  // namespace flipsheet::formats
