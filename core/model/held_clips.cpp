#include "core/model/held_clips.hpp"

#include <flipsheet/animations.hpp>
#include <flipsheet/pose.hpp>

#include <algorithm>
#include <unordered_set>

namespace flipsheet::inline model {

const Attachment* attachmentOn(const Document& doc, std::string_view point) {
    const auto found = std::ranges::find(doc.attachments, point, &Attachment::point);
    return found != doc.attachments.end() ? &*found : nullptr;
}

std::vector<Attachment> attachmentsInUse(const Document& doc) {
    if (doc.attachments.empty()) return {};
    std::unordered_set<std::string_view> points;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            for (const NamedPoint& point : frame.points) points.insert(point.name);
    std::vector<Attachment> used = doc.attachments;
    std::erase_if(used, [&](const Attachment& attachment) { return !points.contains(attachment.point); });
    return used;
}

std::vector<std::string> attachableNames(const Document& doc) {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> listed;
    for (const Clip& clip : doc.clips)
        if (const std::string& name = clip.state.empty() ? clip.name : clip.state; listed.insert(name).second)
            names.push_back(name);
    return names;
}

const Clip* clipToHold(const Document& doc, const std::string& name, Facing facing) {
    std::vector<const Clip*> ofState;
    std::vector<runtime::Clip> played;
    for (const Clip& clip : doc.clips) {
        if (name.empty() || clip.state != name) continue;
        ofState.push_back(&clip);
        played.push_back({.name = clip.name, .state = name, .facing = clip.facing});
    }
    if (ofState.empty()) return doc.clipNamed(name);
    const runtime::Animations game({}, std::move(played));
    return ofState[game.find(name, facing) - game.clips().data()];
}

Holder holderOf(const Clip& clip, const Frame& authored, bool isMirrored) {
    return {clip.facing, runtime::detail::looksLeft(clip.facing, authored.flipX) != isMirrored,
            authored.flipY};
}

Frame asHeld(const Clip& clip, Frame frame, const Holder& holder) {
    if (holder.looksLeft && runtime::detail::mirrorsToFaceLeft({.facing = clip.facing}))
        frame = mirrored(std::move(frame));
    if (!holder.isUpsideDown) return frame;
    frame.flipY = !frame.flipY;
    frame.offset.y = -frame.offset.y;
    return frame;
}

}  // namespace flipsheet::inline model
