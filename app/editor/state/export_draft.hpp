#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/formats/table.hpp"

namespace flipsheet::editor {

// The export dialog's targets, which join the document only when the user exports or keeps them.
struct ExportDraft {
    std::vector<ExportTarget> targets{};
    int shown = 0;
    bool exportOnSave = false;

    // What `previewed` would write, or why it cannot.
    std::optional<ExportTarget> previewed{};
    int previewedRevision = -1;
    std::shared_ptr<const formats::Export> preview{};
    std::string error{};
    bool replacesFile = false;  // one that is not yet a target of the project
};

}  // namespace flipsheet::editor
