#pragma once

#include "core/formats/format.hpp"
#include "core/project/outputs/output_names.hpp"

namespace flipsheet::project {

// The variant that is exported, among the others.
struct ExportedArt {
    const Document& whole;  // with every variant
    SheetImages images{};
    std::vector<SheetImages> otherVariants{};
    bool sharesFolder = false;  // with their exports
};

// Runs the format's writer, and keeps its images off the document's sources, off images that no export
// wrote, and off those that another export in the folder needs as they are. Touches no file.
Result<formats::Export> writeWithFreeImageNames(const formats::Format& format, const Document& doc,
                                                const ExportTarget& target, const ExportedArt& art,
                                                NameInquiry& names, Progress& progress);

}  // namespace flipsheet::project
