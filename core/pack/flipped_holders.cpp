#include "core/pack/flipped_holders.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/unicode.hpp"
#include "core/model/held_clips.hpp"
#include "core/pack/losses.hpp"

namespace flipsheet::pack {

void warnOfFlippedHolders(const Document& doc, std::vector<std::string>& warnings) {
    const auto holds = [&](const NamedPoint& point) {
        return point.angle != 0 || attachmentOn(doc, point.name) != nullptr;
    };
    std::vector<std::string> names;
    for (const Clip& clip : doc.clips) {
        const bool facesNoSide = clip.facing == mirrored(clip.facing);
        const auto losesFlip = [&](const Frame& frame) {
            return (frame.flipY || (frame.flipX && facesNoSide)) && std::ranges::any_of(frame.points, holds);
        };
        if (std::ranges::any_of(clip.frames, losesFlip)) names.push_back(quotedBriefly(clip.name));
    }
    if (!names.empty())
        warnings.push_back(
            fmt::format("Packing puts flips into the pixels, so a game cannot tell that what the points of "
                        "{} hold is flipped "
                        "too. A facing of left or right tells it of a flip across.",
                        clipsNamed(names)));
}

}  // namespace flipsheet::pack
