#pragma once

#include <vector>

#include "core/base/progress.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet {

struct Repacked {
    // The same clips, drawn from the pages: one sheet a page, without keys, turned sprites or flips.
    // Every frame shows where it did, times the scale; its sprite keeps its untrimmed box.
    Document doc{};
    std::vector<ImageRef> pages{};
    double fullness = 0;
};

// Packs the pictures that the clips use. The pages' sheets get `firstPage` as their path, then
// `name_2.png` and so on.
Result<Repacked> repack(const Document& doc, const SheetImages& images, const PackSettings& settings,
                        const Path& firstPage, Progress& progress);

}  // namespace flipsheet
