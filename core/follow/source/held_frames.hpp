#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "core/follow/source/values.hpp"

namespace flipsheet::follow {

// A frame of a clip, shown or dropped, while it is merged with its source.
struct HeldFrame : PivotedFrame {
    int old = -1, now = -1;          // the source's frames, as in framesOf(); -1 if it comes from elsewhere
    const Sprite* sprite = nullptr;  // what it showed before, if it did
    bool isGoverned = true;          // the source says where its picture is
    CanvasChange change{};
    bool dropped = false;
    bool startsLoop = false;
};
using HeldFrames = std::vector<HeldFrame>;

// The clip's frames with the dropped ones in their places.
HeldFrames heldFramesOf(const Document& doc, const Clip& clip);

// The reverse. A frame with no id, or with that of an earlier one, gets one.
void giveFrames(const Document& doc, Clip& clip, HeldFrames frames);

// Where the source has a frame; none for one that it does not have in this clip.
using SourceRank = std::optional<std::pair<int, int>>;
using RankOf = std::function<SourceRank(const HeldFrame&)>;

enum class Ordering { AsSource, Reversed, ByUser };
Ordering orderingOf(const HeldFrames& frames, const RankOf& rankOf);

// Follows the source's new order, unless the user has made their own. There each arrival goes after the frame
// that it follows in the source.
HeldFrames arranged(HeldFrames frames, HeldFrames arrivals, Ordering ordering, const RankOf& rankOf);

}  // namespace flipsheet::follow
