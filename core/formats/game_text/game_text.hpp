#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

bool isGameText(std::string_view text);
Result<Import> importGameText(const ImportRequest& request);
Result<Export> exportGameText(const ExportRequest& request);
std::string runtimeRefusalOfText(std::string_view bytes);

}  // namespace flipsheet::formats
