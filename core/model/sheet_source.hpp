#pragma once

#include <flipsheet/schedule.hpp>

#include <vector>

#include "core/image/animation.hpp"

namespace flipsheet::inline model {

// What an animated or .aseprite file says beside its pixels.
struct FileTiming {
    std::vector<Ticks> durations{};  // one a cell
    std::vector<AnimationTag> tags{};
};

// A sheet's file, decoded. An animated or .aseprite file becomes a grid of its frames.
struct SheetSource {
    ImageRef image{};
    std::vector<Rect> cells{};  // those frames; none for a plain picture
    FileTiming timing{};
};

// Takes the grid out of the animation.
SheetSource sourceOf(Animation& animation);

Playback playbackOf(const AnimationTag& tag);

}  // namespace flipsheet::inline model
