#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

bool isLibgdxAtlas(std::string_view text);
Result<Import> importLibgdx(const ImportRequest& request);
Result<Export> exportLibgdx(const ExportRequest& request);

}  // namespace flipsheet::formats
