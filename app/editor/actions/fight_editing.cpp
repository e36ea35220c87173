#include "app/editor/actions/fight_editing.hpp"

#include "app/editor/actions/selecting.hpp"
#include "core/edit/clip_finder.hpp"
#include "core/edit/motion.hpp"

namespace flipsheet::editor {

std::optional<edit::BoxRef> selectedBox(const EditSession& session) {
    const edit::Marker marker = session.selection().marker;
    const Frame* frame = session.markedFrame();
    if (marker.type != edit::Marker::Type::Box || frame == nullptr || !edit::exists(*frame, marker))
        return std::nullopt;
    return edit::BoxRef{session.selection().clip, frame->id, marker.index};
}

void pickHit(Workspace& workspace, EditSession& session, const BoxRun& hit, int place) {
    const auto& frames = session.clip()->frames;
    for (place = std::clamp(place, hit.first, hit.last); place <= hit.last && place < std::ssize(frames);
         ++place) {
        const std::vector<Box>& boxes = frames[place]->boxes;
        const auto box =
            std::ranges::find_if(boxes, [&](const Box& candidate) { return hit.has(candidate); });
        if (box == boxes.end()) continue;
        session.transport.pause();
        pickFrame(workspace.panes, session, place);
        workspace.overlays.markers = true;
        return pickMarker(workspace, session,
                          {edit::Marker::Type::Box, static_cast<int>(box - boxes.begin())});
    }
}

void resizeSelectedHit(Workspace& workspace, EditSession& session, int first, int last) {
    const std::optional<edit::BoxRef> ref = selectedBox(session);
    if (!ref) return;
    const Box box = session.markedFrame()->boxes[ref->index];
    const int place = indexOf(*session.clip(), ref->frame);
    session.commit("Resize Hit", edit::resizeHit(session.committed(), *ref, first, last));
    pickHit(workspace, session, {box.name, box.kind, first, last}, place);
}

bool canSeparateHit(const EditSession& session) {
    const std::optional<edit::BoxRef> ref = selectedBox(session);
    if (!ref) return false;
    const int place = indexOf(*session.clip(), ref->frame);
    return edit::extentOf(*session.clip(), place, session.markedFrame()->boxes[ref->index]).first < place;
}

void separateSelectedHit(EditSession& session) {
    if (const std::optional<edit::BoxRef> ref = selectedBox(session))
        session.commit("Separate Hit", edit::separateHit(session.committed(), *ref));
}

void turnOffsetsIntoMotion(Messages& messages, EditSession& session) {
    Document doc = edit::offsetsToMotion(session.committed(), session.selection().clips);
    if (doc == session.committed())
        return messages.notify(Tone::Info,
                               "All frames have the same offset, so there is no motion to make of it.");
    session.commit("Turn Offsets into Motion", std::move(doc));
}

void turnMotionIntoOffsets(Messages& messages, EditSession& session) {
    const Document& before = session.committed();
    Document doc = edit::motionToOffsets(before, session.selection().clips);
    if (doc == before) return messages.notify(Tone::Info, "No frame has motion.");
    const edit::ClipFinder clips(before);
    const auto movesAtEnd = [&](ClipId id) {
        const Clip& clip = *clips.find(id);
        return !clip.frames.empty() &&
               (clip.playback.reverse ? clip.frames.front() : clip.frames.back())->motion != Vec2{};
    };
    if (std::ranges::any_of(session.selection().clips, movesAtEnd))
        messages.notify(Tone::Warning, "The last frame's motion leads to no picture, so no offset holds it.");
    session.commit("Turn Motion into Offsets", std::move(doc));
}

void askToRename(Workspace& workspace, edit::Named what, const std::string& name) {
    workspace.dialog = RenameDialog{.what = what, .from = name, .to = name};
}

void askToRenameSelected(Workspace& workspace, Messages& messages, const EditSession& session) {
    using edit::Named;
    const edit::Selection& selection = session.selection();
    const Frame* frame = session.markedFrame();
    if (selection.span != edit::SpanRef{}) return askToRename(workspace, Named::Span, selection.span.name);
    if (frame != nullptr && edit::exists(*frame, selection.marker))
        return selection.marker.type == edit::Marker::Type::Box
                   ? askToRename(workspace, Named::Box, frame->boxes[selection.marker.index].name)
                   : askToRename(workspace, Named::Point, frame->points[selection.marker.index].name);
    if (frame != nullptr && !frame->events.empty())
        return askToRename(workspace, Named::Event, frame->events.front());
    for (const Named what : {Named::Box, Named::Point, Named::Event, Named::Span})
        if (const std::vector<std::string> names = edit::namesOf(session.doc(), what); !names.empty())
            return askToRename(workspace, what, names.front());
    messages.notify(Tone::Info, "The project has no box, point, event or span to rename.");
}

}  // namespace flipsheet::editor
