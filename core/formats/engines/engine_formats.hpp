#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet {

Result<Export> exportAseprite(const ExportRequest& request);
Result<Export> exportPhaser(const ExportRequest& request);
Result<Export> exportPixi(const ExportRequest& request);
Result<Export> exportGodot4(const ExportRequest& request);
Result<Export> exportGodot3(const ExportRequest& request);
Result<Export> exportUnity(const ExportRequest& request);
Result<Export> exportTiled(const ExportRequest& request);
Result<Export> exportLove(const ExportRequest& request);
Result<Export> exportCss(const ExportRequest& request);
Result<Export> exportSparrow(const ExportRequest& request);
Result<Export> exportLibgdx(const ExportRequest& request);
Result<Export> exportCpp(const ExportRequest& request);
Result<Export> exportTemplate(const ExportRequest& request);

}  // namespace flipsheet
