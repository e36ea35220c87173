#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// The colours of the sheet on show, before any swap.
struct ArtPalette {
    std::weak_ptr<const Image> art{};  // these two are what it was found for
    std::vector<ArtPiece> pieces{};
    std::vector<Rgba> colors{};
};

// The clip on show in every variant. Only its frames are kept, at a card's size, and never a variant's sheet.
struct VariantPictures {
    struct Subject {
        std::vector<Shared<Variant>> variants{};
        std::map<SheetId, Sheet> sheets{};
        std::map<SpriteId, std::pair<SheetId, Rect>> sprites{};

        bool operator==(const Subject&) const = default;
    };
    Subject subject{};
    std::vector<std::weak_ptr<const Image>> art{};  // of each of those sheets
    std::map<std::string, std::map<SpriteId, ImageRef>> pictures{};
    std::map<std::string, std::string> errors{};
};

// Each is looked for only while a pane shows it.
void keepUpLooks(const Workspace& workspace, Jobs& jobs, Tab& tab);

}  // namespace flipsheet::editor
