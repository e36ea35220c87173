#include "core/edit/attachments.hpp"

#include <algorithm>
#include <utility>

#include "core/edit/facings.hpp"
#include "core/edit/renaming.hpp"
#include "core/model/held_clips.hpp"

namespace flipsheet::edit {

Document attach(Document doc, const std::string& point, const std::string& clip, const Path& project) {
    std::vector<Attachment>& all = doc.attachments;
    if (clip.empty()) {
        std::erase_if(all, [&](const Attachment& each) { return each.point == point; });
    } else if (const auto own = std::ranges::find(all, point, &Attachment::point); own != all.end()) {
        own->clip = clip;
        own->project = project;
    } else {
        // In order of name, so that two people's additions seldom meet in a merge.
        all.insert(std::ranges::find_if(all, [&](const Attachment& other) { return other.point > point; }),
                   {point, clip, project});
    }
    return doc;
}

Document passAttachmentOn(Document doc, const std::string& from, const std::string& to) {
    if (from == to || attachmentOn(doc, from) == nullptr) return doc;
    const Attachment old = *attachmentOn(doc, from);
    if (attachmentOn(doc, to) == nullptr) doc = attach(std::move(doc), to, old.clip, old.project);
    if (usesOf(doc, Named::Point, from).frames == 0) doc = attach(std::move(doc), from, "");
    return doc;
}

Document renamePoint(const Document& doc, ClipId clip, FrameId frame, int index, const std::string& name) {
    if (name.empty()) return doc;
    std::string old = name;
    Document renamed = updateFrames(doc, {{clip}, {frame}}, [&](Frame& edited) {
        if (index >= 0 && index < std::ssize(edited.points))
            old = std::exchange(edited.points[index].name, name);
    });
    // The source of a mirror would still have the old name.
    return passAttachmentOn(syncMirrors(doc, std::move(renamed)), old, name);
}

Document keepAttachedStates(const Document& before, Document after) {
    for (Attachment& attachment : after.attachments) {
        if (!attachment.project.empty() || clipToHold(after, attachment.clip, Facing::None) != nullptr)
            continue;
        const Clip* was = clipToHold(before, attachment.clip, Facing::None);
        if (const Clip* now = was != nullptr ? after.clip(was->id) : nullptr)
            attachment.clip = now->state.empty() ? now->name : now->state;
    }
    return after;
}

FrameSelection framesAlongWith(const Selection& selection, FrameId frame) {
    return {{selection.clip},
            std::ranges::count(selection.frames, frame) > 0 ? selection.frames : std::vector{frame}};
}

Document updatePoints(Document doc, const FrameSelection& frames, const std::string& name,
                      const std::function<void(NamedPoint&)>& change) {
    return updateFrames(std::move(doc), frames, [&](Frame& frame) {
        for (NamedPoint& point : frame.points)
            if (point.name == name) change(point);
    });
}

void forEachPoint(const Document& doc, const FrameSelection& frames, const std::string& name,
                  const std::function<void(const NamedPoint&)>& visit) {
    forEachFrame(doc, frames, [&](const Frame& frame) {
        for (const NamedPoint& point : frame.points)
            if (point.name == name) visit(point);
    });
}

}  // namespace flipsheet::edit
