#include "core/slice/align.hpp"

#include <deque>

#include "core/slice/align/origins.hpp"
#include "core/slice/art_mask.hpp"

namespace flipsheet::slice {
namespace {

Point firstOrigin(const MaskedPicture& picture, Alignment alignment) {
    const Rect& box = picture.box;
    if (alignment == Alignment::Centre) return {box.w / 2, box.h / 2};
    if (alignment == Alignment::Neighbour) return footOf(picture);
    // Enough of the legs that one lifted foot does not throw the middle onto the other.
    const int legs = (box.h + 3) / 4;
    const Rect feet = picture.plane->bounds({box.x, box.bottom() - legs, box.w, legs});
    return {feet.x + feet.w / 2 - box.x, box.h};
}

}  // namespace

std::vector<Vec2> alignOrigins(const std::vector<SheetPicture>& pictures, Alignment alignment,
                               bool keepHeight) {
    std::deque<ArtMask> masks;
    std::vector<MaskedPicture> drawn;
    std::vector<Rect> onSheet;
    std::vector<Point> origins;
    std::vector<std::size_t> places;
    std::vector<Vec2> result;
    for (const auto& [sheet, rect] : pictures) {
        result.push_back(toVec2({rect.w / 2, alignment == Alignment::Centre ? rect.h / 2 : rect.h}));
        if (sheet == nullptr) continue;
        const BitPlane& plane = masks.emplace_back(sheet->crop(rect)).visible();
        const Rect box = plane.bounds(rectOf(rect.size()));
        if (box.empty()) continue;
        drawn.push_back({&plane, box});
        onSheet.push_back(box.moved(rect.corner()));
        origins.push_back(firstOrigin(drawn.back(), alignment));
        places.push_back(result.size() - 1);
    }
    if (alignment == Alignment::Neighbour) matchNeighbours(drawn, origins, true);
    if (keepHeight) keepHeights(onSheet, origins);
    for (std::size_t i = 0; i < drawn.size(); ++i)
        result[places[i]] = toVec2(origins[i] + drawn[i].box.corner());
    return result;
}

}  // namespace flipsheet::slice
