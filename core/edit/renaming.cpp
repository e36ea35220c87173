#include "core/edit/renaming.hpp"

#include <set>

#include "core/edit/attachments.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/hits.hpp"
#include "core/edit/sounds.hpp"
#include "core/model/spans.hpp"

namespace flipsheet::edit {
namespace {

template <class AnyFrame, class Visit>
void forEachName(AnyFrame& frame, Named what, const Visit& visit) {
    if (what == Named::Box || what == Named::Kind)
        for (auto& box : frame.boxes) visit(what == Named::Box ? box.name : box.kind);
    if (what == Named::Point)
        for (auto& point : frame.points) visit(point.name);
    if (what == Named::Event)
        for (auto& event : frame.events) visit(event);
    if (what == Named::Span)
        for (auto& piece : frame.spans) visit(piece.name);
}

bool hasName(const Frame& frame, Named what, const std::string& wanted) {
    bool found = false;
    forEachName(frame, what, [&](const std::string& name) { found = found || name == wanted; });
    return found;
}

void renameIn(Frame& frame, Named what, const std::string& from, const std::string& to) {
    if (what == Named::Event && hasName(frame, what, to)) std::erase(frame.events, from);
    if (what == Named::Kind)
        for (Box& box : frame.boxes)
            if (box.kind == from) setKind(box, to);
    forEachName(frame, what, [&](std::string& name) {
        if (name == from) name = to;
    });
    if (what == Named::Span) joinPieces(frame);
}

}  // namespace

NameUses usesOf(const Document& doc, Named what, const std::string& name) {
    NameUses uses;
    for (const Clip& clip : doc.clips) {
        if (clip.mirrorOf != ClipId{}) continue;
        const auto count = std::ranges::count_if(
            clip.frames, [&](const Frame& frame) { return hasName(frame, what, name); });
        uses.frames += static_cast<int>(count);
        uses.clips += count > 0 ? 1 : 0;
    }
    return uses;
}

std::vector<std::string> namesOf(const Document& doc, Named what) {
    std::set<std::string> names;
    for (const Clip& clip : doc.clips)
        for (const Frame& frame : clip.frames)
            forEachName(frame, what, [&](const std::string& name) { names.insert(name); });
    return {names.begin(), names.end()};
}

Document renameEverywhere(Document doc, Named what, const std::string& from, const std::string& to) {
    if (to.empty() || from == to) return doc;
    for (Shared<Clip>& clip : doc.clips)
        clip.update([&](Clip& edited) {
            for (Shared<Frame>& frame : edited.frames)
                if (hasName(frame, what, from))
                    frame.update([&](Frame& renamed) { renameIn(renamed, what, from, to); });
            for (DroppedFrame& dropped : edited.dropped) renameIn(dropped.frame, what, from, to);
        });
    if (what == Named::Point) return passAttachmentOn(std::move(doc), from, to);
    return what == Named::Event ? passSoundOn(std::move(doc), from, to) : doc;
}

Document renameEvent(const Document& doc, ClipId clip, FrameId frame, int index, const std::string& name) {
    std::string old = name;
    Document renamed = updateFrames(doc, {{clip}, {frame}}, [&](Frame& edited) {
        if (index < 0 || index >= std::ssize(edited.events)) return;
        old = std::exchange(edited.events[index], name);
        if (name.empty()) edited.events.erase(edited.events.begin() + index);
    });
    // A mirror that still had the old name would keep its sound in the project.
    return passSoundOn(syncMirrors(doc, std::move(renamed)), old, name);
}

}  // namespace flipsheet::edit
