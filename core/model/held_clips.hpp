#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/model/document.hpp"

// What the points of a frame hold. It is drawn as a game would: flipped, then turned about its origin, which
// lies on the point. Its own points hold nothing.
namespace flipsheet::inline model {

// Null if points of that name hold nothing.
const Attachment* attachmentOn(const Document& doc, std::string_view point);

// Those whose point some frame has. The others wait unseen for it to come back.
std::vector<Attachment> attachmentsInUse(const Document& doc);

// What can be attached: each state once, and the clips that have none, in the order of the clips.
std::vector<std::string> attachableNames(const Document& doc);

// As a player chooses: the state's clip for that facing, or else the clip of that name. Null if there is
// neither.
const Clip* clipToHold(const Document& doc, const std::string& name, Facing facing);

// How a character stands.
struct Holder {
    Facing facing = Facing::None;  // of its clip
    bool looksLeft = false;
    bool isUpsideDown = false;
};

// `isMirrored` if its player was told to face left, and the clip heeds that.
Holder holderOf(const Clip& clip, const Frame& authored, bool isMirrored = false);

// A frame of the held clip, flipped with its holder.
Frame asHeld(const Clip& clip, Frame frame, const Holder& holder);

}  // namespace flipsheet::inline model
