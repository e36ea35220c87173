#pragma once

#include <string>
#include <vector>

#include "core/formats/formats.hpp"

namespace flipsheet {

// What a target would write. Touches no file.
Result<Export> buildExport(const Document& doc, const ExportTarget& target, const SheetImages& images,
                           Progress& progress);

struct ExportReport {
    std::vector<Path> written{};
    std::vector<Path> unchanged{};
    std::vector<std::string> warnings{};
};

// Writes every target or none, leaves unchanged files untouched, and never replaces a source image.
Result<ExportReport> exportTargets(const Document& doc, const std::vector<ExportTarget>& targets,
                                   const SheetImages& images, Progress& progress);

}  // namespace flipsheet
