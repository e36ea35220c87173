#pragma once

#include "core/formats/formats.hpp"

namespace flipsheet {

bool isProjectText(std::string_view bytes);
Result<Import> importProject(const ImportRequest& request);
Result<Export> exportProject(const ExportRequest& request);

inline constexpr std::string_view kGameJsonFormat = "flipsheet-animations";
inline constexpr int kGameJsonVersion = 1;

bool isGameJson(std::string_view bytes);
Result<Import> importGameJson(const ImportRequest& request);
Result<Export> exportGameJson(const ExportRequest& request);

bool isGameText(std::string_view bytes);
Result<Import> importGameText(const ImportRequest& request);
Result<Export> exportGameText(const ExportRequest& request);

}  // namespace flipsheet
