#include "core/model/sheet_source.hpp"

#include "core/base/limits.hpp"

namespace flipsheet::inline model {

SheetSource sourceOf(Animation& animation) {
    SheetSource source{.image = share(std::move(animation.grid)), .timing = {.tags = animation.tags}};
    for (const AnimationCell& cell : animation.cells) {
        source.cells.push_back(cell.rect);
        source.timing.durations.push_back(std::min(cell.duration, kMaxDuration));
    }
    return source;
}

Playback playbackOf(const AnimationTag& tag) {
    if (tag.pingPong) return {.mode = Mode::Oscillate, .reverse = tag.reverse, .passes = tag.passes};
    if (tag.passes == 1) return {.mode = Mode::Once, .reverse = tag.reverse};
    return {.mode = Mode::Loop, .reverse = tag.reverse, .passes = tag.passes};
}

}  // namespace flipsheet::inline model
