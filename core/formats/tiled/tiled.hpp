#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportTiled(const ExportRequest& request);

}  // namespace flipsheet::formats
