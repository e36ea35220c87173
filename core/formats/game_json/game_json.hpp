#pragma once

#include "core/formats/format.hpp"

namespace flipsheet::formats {

inline constexpr std::string_view kGameJsonFormat = "flipsheet-animations";
inline constexpr int kGameJsonVersion = 1;

bool isGameJson(std::string_view text);
Result<Import> importGameJson(const ImportRequest& request);
Result<Export> exportGameJson(const ExportRequest& request);
std::string runtimeRefusalOfJson(std::string_view bytes);

}  // namespace flipsheet::formats
