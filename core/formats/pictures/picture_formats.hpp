#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet {

// Each writes the document's first clip on that clip's canvas.
Result<Export> exportFrames(const ExportRequest& request);
Result<Export> exportGif(const ExportRequest& request);
Result<Export> exportApng(const ExportRequest& request);
Result<Export> exportWebp(const ExportRequest& request);

}  // namespace flipsheet
