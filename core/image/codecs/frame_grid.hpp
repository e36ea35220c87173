#pragma once

#include <cstddef>

#include "core/image/animation.hpp"

namespace flipsheet::inline image {

// A clear grid with a cell for each frame, or a refusal that names the limit. Frames added to a file
// leave the earlier cells where they were, until the grid has to widen.
Result<Animation> blankAnimation(Size canvas, std::size_t frames);

// The one cell of an animation that was decoded only as far as its first frame.
Result<Image> onlyFrame(Result<Animation> animation);

// One frame of no duration.
Result<Animation> stillAnimation(Result<Image> still);

// Browsers show a frame that is stored with no duration for 100 ms, and files rely on that.
void timeUntimedFrames(Animation& animation);

// What becomes of the area that a GIF or APNG frame covered, once it has been shown.
enum class Disposal { Keep, Clear, Restore };

// Builds each frame in its cell, on top of what the frame before it left.
class FrameStacker {
public:
    explicit FrameStacker(Animation& animation) : animation_(animation) {}

    // Readies a cell for a picture that covers `area` of the canvas. Cells come in order, and may repeat.
    // Gives the part of the grid to draw in.
    Rect begin(std::size_t cell, const Rect& area, Disposal disposal);

private:
    Animation& animation_;
    std::size_t cell_ = 0;
    Rect area_;
    Disposal disposal_ = Disposal::Keep;
    Image covered_;
};

}  // namespace flipsheet::inline image
