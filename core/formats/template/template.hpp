#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportTemplate(const ExportRequest& request);

}  // namespace flipsheet::formats
