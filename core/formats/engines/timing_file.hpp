#pragma once

#include "core/formats/engines/baking.hpp"

namespace flipsheet {

// For atlases that hold no timing: writes NAME.timing.json, with each clip's frame rate and looping and
// the origin, and says so.
void addTimingFile(Baked& baked, const ExportRequest& request, std::string_view title);

}  // namespace flipsheet
