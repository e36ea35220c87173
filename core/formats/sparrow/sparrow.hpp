#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

bool isSparrowXml(std::string_view text);
Result<Import> importSparrow(const ImportRequest& request);
Result<Export> exportSparrow(const ExportRequest& request);

}  // namespace flipsheet::formats
