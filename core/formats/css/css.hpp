#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportCss(const ExportRequest& request);

}  // namespace flipsheet::formats
