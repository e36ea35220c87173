#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportCpp(const ExportRequest& request);

}  // namespace flipsheet::formats
