#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/progress.hpp"
#include "core/model/document.hpp"
#include "core/model/sheet_images.hpp"

namespace flipsheet::pack {

inline constexpr std::int64_t kMaxPackedPixels = std::int64_t{1} << 30;  // on all pages together

struct Repacked {
    // The same clips, drawn from the pages: one sheet a page, without keys, turned sprites or flips.
    // Every frame shows where it did, times the scale; its sprite keeps its untrimmed box.
    // In a grid or a strip, sprites are whole cells with one origin, and offsets are baked in.
    Document doc{};
    std::vector<ImageRef> pages{};
    double fullness = 0;
};

// Packs the pictures that the clips use. The pages' sheets get `firstPage` as their path, then
// `name_2.png` and so on. Any of `otherVariants`, packed in the place of `images`, gets the same rectangles.
Result<Repacked> repack(const Document& doc, const SheetImages& images, const PackSettings& settings,
                        const Path& firstPage, Progress& progress,
                        std::span<const SheetImages> otherVariants = {});

// `first` for index 0, then `name_2.png` and so on.
Path numberedPath(const Path& first, int index);

}  // namespace flipsheet::pack
