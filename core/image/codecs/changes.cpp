#include "core/image/codecs/changes.hpp"

#include <cstring>
#include <set>

#include "core/base/yield.hpp"

namespace flipsheet::inline image {

Rect changedArea(const Image& before, const Image& after) {
    Rect area;
    for (int y = 0; y < after.height(); ++y, mayYield()) {
        const Rgba* a = before.row(y);
        const Rgba* b = after.row(y);
        if (std::memcmp(a, b, after.width() * sizeof(Rgba)) == 0) continue;
        int left = 0;
        int right = after.width();
        while (packed(a[left]) == packed(b[left])) ++left;
        while (packed(a[right - 1]) == packed(b[right - 1])) --right;
        area = unite(area, rectFromEdges(left, y, right, y + 1));
    }
    return area;
}

Status forEachChange(const OutputAnimation& animation, Progress& progress, const StoreChange& store) {
    Image previous;
    for (std::size_t index = 0; index < animation.frames.size(); ++index) {
        if (!progress.report(static_cast<double>(index) / static_cast<double>(animation.frames.size())))
            return cancelledError();
        Image picture = animation.draw(animation.frames[index].picture);
        const Rect area = index == 0 ? picture.bounds() : changedArea(previous, picture);
        if (Status stored = store(animation.frames[index], picture, area.empty() ? Rect{0, 0, 1, 1} : area);
            !stored)
            return stored;
        previous = std::move(picture);
    }
    return {};
}

std::optional<Palette> sharedPalette(const OutputAnimation& animation, const Progress& progress) {
    Palette palette;
    std::vector<std::uint8_t> indices(animation.canvas.area());
    std::set<int> seen;
    for (const OutputAnimation::Frame& frame : animation.frames) {
        if (!seen.insert(frame.picture).second) continue;
        if (progress.cancelled() || !palette.index(animation.draw(frame.picture).pixels(), indices.data()))
            return {};
    }
    return palette;
}

}  // namespace flipsheet::inline image
