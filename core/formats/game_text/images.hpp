#pragma once

#include <vector>

#include "core/formats/format.hpp"

namespace flipsheet::formats {

// All that game text can say about where a clip's pictures are.
struct ClipImage {
    Path path{};
    std::vector<Rect> rects{};  // one for each authored frame; none for an empty clip
    bool isSource = false;
};

// An image for each clip: its source sheet where a rectangle of that shows the frame, else a strip or a
// packed page, which is added to `out` with the reason for it.
Result<std::vector<ClipImage>> chooseClipImages(const ExportRequest& request, Export& out);

}  // namespace flipsheet::formats
