#include "core/image/codecs/frame_grid.hpp"

#include <fmt/core.h>

#include "core/base/limits.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::inline image {

Result<Animation> blankAnimation(Size canvas, std::size_t frames) {
    if (frames == 0) return Error{"the file has no frames"};
    if (frames > kMaxFrames)
        return Error{fmt::format("the file has {} frames, past the limit of {}", frames, kMaxFrames)};
    const int count = static_cast<int>(frames);
    for (int side = kMaxImageSide / 16; side <= kMaxImageSide; side *= 2) {
        const int columns = std::min(count, side / canvas.w);
        if (columns == 0) continue;
        const int rows = (count + columns - 1) / columns;
        if (rows > side / canvas.h) continue;
        Animation animation{.grid = Image({columns * canvas.w, rows * canvas.h})};
        for (int i = 0; i < count; ++i)
            animation.cells.push_back(
                {rectOf(canvas).moved({i % columns * canvas.w, i / columns * canvas.h})});
        return animation;
    }
    return Error{fmt::format("{} frames of {}x{} px do not fit on one sheet: the limit is {} px a side",
                             count, canvas.w, canvas.h, kMaxImageSide)};
}

Result<Image> onlyFrame(Result<Animation> animation) {
    if (!animation) return animation.error();
    return std::move(animation->grid);
}

Result<Animation> stillAnimation(Result<Image> still) {
    if (!still) return still.error();
    const Rect whole = still->bounds();
    return Animation{.grid = *std::move(still), .cells = {{whole}}};
}

void timeUntimedFrames(Animation& animation) {
    int untimed = 0;
    for (AnimationCell& cell : animation.cells) {
        if (cell.duration > Ticks{0}) continue;
        cell.duration = std::chrono::milliseconds{100};
        ++untimed;
    }
    if (untimed > 0)
        animation.warnings.push_back(counted(untimed, "frame") +
                                     " with no usable delay got 100 ms, as in browsers");
}

Rect FrameStacker::begin(std::size_t cell, const Rect& area, Disposal disposal) {
    Image& grid = animation_.grid;
    const Rect& place = animation_.cells[cell].rect;
    if (cell != cell_) grid.paste(grid, animation_.cells[cell_].rect, place.corner());
    const Rect spent = area_.moved(place.corner());
    if (disposal_ == Disposal::Clear) grid.fill(spent, {});
    if (disposal_ == Disposal::Restore) grid.paste(covered_, covered_.bounds(), spent.corner());

    cell_ = cell;
    area_ = intersect(area, rectOf(place.size()));
    disposal_ = disposal;
    const Rect target = area_.moved(place.corner());
    if (disposal == Disposal::Restore) covered_ = grid.crop(target);
    return target;
}

}  // namespace flipsheet::inline image
