#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportLove(const ExportRequest& request);

}  // namespace flipsheet::formats
