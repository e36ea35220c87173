#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

Result<Export> exportUnity(const ExportRequest& request);

}  // namespace flipsheet::formats
