#include "app/editor/actions/editing.hpp"

#include "app/editor/actions/large_edit.hpp"
#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/slicing.hpp"
#include "app/editor/actions/span_editing.hpp"
#include "app/editor/actions/staging.hpp"
#include "core/base/limits.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/hits.hpp"
#include "core/edit/motion.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/timing.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::editor {
namespace {

Document withMarkedFrame(const EditSession& session, const std::function<void(Frame&)>& change) {
    return edit::updateFrames(session.committed(), {{session.selection().clip}, {session.markedFrame()->id}},
                              change);
}

// Stops on the frame that is being edited, if playing has left none marked.
const Frame* markFrame(Panes& panes, EditSession& session) {
    if (session.markedFrame() == nullptr) stepFrames(panes, session, 0);
    return session.markedFrame();
}

// `add` puts the new box or point last in each frame's list.
void addMarkers(Workspace& workspace, EditSession& session, const std::string& name, edit::Marker::Type type,
                const std::function<Document(const edit::FrameSelection&)>& add) {
    edit::Selection selection = session.selection();
    const Frame& marked = *session.markedFrame();
    if (std::ranges::count(selection.frames, marked.id) == 0) selection.frames = {marked.id};
    selection.marker = {
        type, static_cast<int>(type == edit::Marker::Type::Box ? marked.boxes.size() : marked.points.size())};
    session.commit(name, add(selection.framesOrClips()), selection);
    workspace.panes.inspector = InspectorTab::Frame;
    workspace.focus.pane = Pane::Preview;
    workspace.overlays.markers = true;
    workspace.tools.preview = PreviewTool::Move;
}

// Around the frame's visible pixels, from the character's position.
Rect artPlacement(const EditSession& session, const ProjectArt& art, const Frame& frame) {
    const Sprite& sprite = session.doc().spriteOf(frame);
    const Rect placed = placement(sprite, frame);
    const SheetArt* ready = art.ready(*session.doc().sheet(sprite.sheet));
    if (ready == nullptr) return placed;
    const Image picture = framePicture(*ready->keyed, sprite, frame);
    const Rect visible = artBounds(picture, picture.bounds());
    return visible.empty() ? placed : visible.moved(placed.corner());
}

void deleteFrames(EditSession& session) {
    edit::Selection selection = session.selection();
    const int first = edit::selectedIndexes(*session.clip(), selection.framesOrClips()).front();
    Document doc = edit::removeFrames(session.committed(), selection.framesOrClips());
    const auto& left = doc.clip(selection.clip)->frames;
    selection.frames.clear();
    if (!left.empty()) selection.frames = {left[std::min<std::size_t>(first, left.size() - 1)]->id};
    session.commit("Delete Frames", std::move(doc), selection);
}

// A little aside, so that both can be seen.
void duplicateMarker(Workspace& workspace, EditSession& session) {
    const Frame source = *session.markedFrame();
    const edit::Marker marker = session.selection().marker;
    const auto duplicate = [&](Frame& frame) {
        const bool isBox = marker.type == edit::Marker::Type::Box;
        const edit::Marker copy =
            isBox ? edit::addBox(frame, source.boxes[marker.index].kind, source.boxes[marker.index].rect)
                  : edit::addPoint(frame, source.points[marker.index].at);
        if (isBox) {
            frame.boxes[copy.index].data = source.boxes[marker.index].data;
        } else {
            frame.points[copy.index].angle = source.points[marker.index].angle;
            frame.points[copy.index].behind = source.points[marker.index].behind;
        }
        edit::moveMarker(frame, copy, {2, 2});
    };
    addMarkers(workspace, session, "Duplicate Box or Point", marker.type,
               [&](const edit::FrameSelection& frames) {
                   return edit::updateFrames(session.committed(), frames, duplicate);
               });
}

int placeInList(const Document& doc, ClipId clip) {
    return static_cast<int>(
        std::find_if(doc.clips.begin(), doc.clips.end(), [&](const Clip& c) { return c.id == clip; }) -
        doc.clips.begin());
}

}  // namespace

void deleteSelectedClips(EditSession& session) {
    const int place =
        placeInList(session.committed(), inListOrder(session.committed(), session.selection().clips).front());
    Document doc = edit::removeClips(session.committed(), session.selection().clips);
    edit::Selection selection{.sheet = session.selection().sheet};
    if (!doc.clips.empty())
        selection.clip = doc.clips[std::min<std::size_t>(place, doc.clips.size() - 1)]->id;
    session.commit("Delete Clips", std::move(doc), selection);
}

void duplicateSelectedClips(Messages& messages, Jobs& jobs, Tab& tab) {
    commitLarge(messages, jobs, tab, [](const Document& doc, const edit::Selection& selection) {
        const Document more = edit::duplicateClips(doc, selection.clips);
        return UndoStep{"Duplicate Clips", more, selectingNewClips(doc, more, selection)};
    });
}

void deleteSelected(const Workspace& workspace, EditSession& session) {
    edit::Selection selection = session.selection();
    switch (subjectOf(workspace, session)) {
        case Subject::Marker: {
            const edit::Marker marker = std::exchange(selection.marker, {});
            return session.commit(
                marker.type == edit::Marker::Type::Box ? "Delete Box" : "Delete Point",
                withMarkedFrame(session, [&](Frame& frame) { edit::removeMarker(frame, marker); }),
                selection);
        }
        case Subject::Span: return deleteSpan(session);
        case Subject::Frames: return deleteFrames(session);
        case Subject::Sprites:
            return session.commit("Delete from Sheet",
                                  edit::removeSprites(session.committed(), selection.sprites));
        case Subject::Clips: return deleteSelectedClips(session);
        case Subject::Instance: return removeSelectedInstance(session);
        case Subject::Nothing: return;
    }
}

void duplicateSelected(Workspace& workspace, Messages& messages, Jobs& jobs, Tab& tab) {
    const Subject subject = subjectOf(workspace, tab.session);
    if (subject == Subject::Marker) return duplicateMarker(workspace, tab.session);
    if (subject == Subject::Span) return duplicateSpan(workspace, tab.session);
    if (tab.session.selection().frames.empty()) return duplicateSelectedClips(messages, jobs, tab);
    commitLarge(messages, jobs, tab, [](const Document& doc, const edit::Selection& selection) {
        const Document longer = edit::insertFrames(doc, selection.clip, placeAfterSelection(doc, selection),
                                                   edit::copyFrames(doc, selection.framesOrClips()));
        return UndoStep{"Duplicate Frames", longer, selectingNewFrames(doc, longer, selection)};
    });
}

void nudge(Workspace& workspace, Messages& messages, Tab& tab, Point by) {
    const edit::Selection selection = tab.session.selection();
    const Subject subject = subjectOf(workspace, tab.session);
    if (workspace.focus.pane == Pane::Sheet && workspace.tools.sheet == SheetTool::Grid)
        setGrid(messages, tab, selection.sheet, kit::Phase::Commit, [&](Grid& grid) {
            grid.offset = {std::max(grid.offset.x + by.x, 0), std::max(grid.offset.y + by.y, 0)};
        });
    else if (subject == Subject::Sprites)
        tab.session.commitRepeatable("Move on Sheet",
                                     edit::moveSprites(tab.session.committed(), selection.sprites, by));
    else if (workspace.focus.pane == Pane::Timeline && subject == Subject::Span && by.x != 0)
        nudgeSpan(tab.session, by.x);
    else if (workspace.focus.pane == Pane::Preview && workspace.tools.preview == PreviewTool::Motion &&
             !workspace.panes.showsStage)
        tab.session.commitRepeatable(
            "Set Motion", edit::addMotion(tab.session.committed(), selection.framesOrClips(), toVec2(by),
                                          workspace.tools.motionEasing));
    else if (workspace.focus.pane == Pane::Preview && subject == Subject::Marker)
        tab.session.commitRepeatable("Nudge Box or Point", withMarkedFrame(tab.session, [&](Frame& frame) {
                                         edit::moveMarker(frame, selection.marker, by);
                                     }));
    else if (workspace.focus.holdsPicture())
        tab.session.commitRepeatable("Nudge",
                                     edit::updateFrames(tab.session.committed(), selection.framesOrClips(),
                                                        [&](Frame& frame) { edit::moveFrame(frame, by); }));
    else if (std::abs(by.x) > 1 && workspace.focus.pane == Pane::Timeline &&
             tab.session.transport.frameIndex() >= 0)
        extendFrames(workspace.panes, tab.session, by.x > 0 ? 1 : -1);
    else if (by.x != 0)
        stepFrames(workspace.panes, tab.session, by.x);
    else
        stepClips(workspace.panes, tab.session, by.y);
}

void newClip(Workspace& workspace, EditSession& session, const std::vector<SpriteId>& sprites) {
    const Document& before = session.committed();
    const Document doc = edit::insertSprites(
        edit::addClip(before, {.name = "clip"}, session.selection().clip), unusedClipId(before), 0, sprites);
    session.commit("New Clip", doc, selectingNewClips(before, doc, session.selection()));
    workspace.panes.inspector = InspectorTab::Clip;
    workspace.requests.rename = true;
    session.clipFilter.clear();
}

void appendPickedSprites(EditSession& session) {
    const edit::Selection selection = session.selection();
    const Document doc =
        edit::insertSprites(session.committed(), selection.clip,
                            placeAfterSelection(session.committed(), selection), selection.sprites);
    session.commit("Add Frames to Clip", doc, selectingNewFrames(session.committed(), doc, selection));
}

void shiftClips(EditSession& session, int by) {
    const Document& doc = session.committed();
    const std::vector<ClipId> clips = inListOrder(doc, session.selection().clips);
    const int place = by < 0 ? placeInList(doc, clips.front()) - 1 : placeInList(doc, clips.back()) + 2;
    session.commit("Reorder Clips", edit::moveClips(doc, clips, place));
}

void setMode(EditSession& session, Mode mode) {
    session.commit("Set Mode", edit::updateClips(session.committed(), session.selection().clips,
                                                 [&](Clip& clip) { clip.playback.mode = mode; }));
}

void toggleReverse(EditSession& session) {
    const bool reverse = !session.clip()->playback.reverse;
    session.commit("Set Reverse", edit::updateClips(session.committed(), session.selection().clips,
                                                    [&](Clip& clip) { clip.playback.reverse = reverse; }));
}

void mirrorClips(Messages& messages, Jobs& jobs, Tab& tab) {
    commitLarge(messages, jobs, tab,
                [](const Document& doc, const edit::Selection& selection) -> Result<UndoStep> {
                    const Document more = edit::addMirrors(doc, inListOrder(doc, selection.clips));
                    if (more != doc)
                        return UndoStep{"Mirror Clips", more, selectingNewClips(doc, more, selection)};
                    const Clip& clip = *doc.clip(selection.clip);
                    if (clip.mirrorOf != ClipId{}) return Error{"This clip is itself a mirror."};
                    return Error{clip.facing == mirrored(clip.facing)
                                     ? "Only a clip that faces left or right can be mirrored."
                                     : "This clip has its live mirror already."};
                });
}

void unlinkMirrors(EditSession& session) {
    session.commit("Unlink Mirror", edit::updateClips(session.committed(), session.selection().clips,
                                                      [](Clip& clip) { clip.mirrorOf = {}; }));
}

void toggleLoopStart(Panes& panes, EditSession& session) {
    if (markFrame(panes, session) == nullptr) return;
    const int index = indexOf(*session.clip(), session.markedFrame()->id);
    session.commit("Set Loop Start",
                   edit::updateClips(session.committed(), {session.selection().clip}, [&](Clip& clip) {
                       const int place =
                           clip.playback.reverse ? static_cast<int>(clip.frames.size()) - 1 - index : index;
                       clip.playback.loopStart = clip.playback.loopStart == place ? 0 : place;
                   }));
}

void shiftFrames(EditSession& session, int by) {
    const edit::FrameSelection frames = session.selection().framesOrClips();
    const std::vector<int> indexes = edit::selectedIndexes(*session.clip(), frames);
    session.commit("Reorder Frames",
                   edit::moveFrames(session.committed(), frames,
                                    by < 0 ? std::max(indexes.front() - 1, 0) : indexes.back() + 2));
}

void lengthenFrames(const Preferences& preferences, EditSession& session, int steps) {
    if (session.selection().span != edit::SpanRef{}) return lengthenSpan(session, steps);
    const Ticks step =
        timeSnap(preferences.unit, session.doc()) * (preferences.unit == TimeUnit::Milliseconds ? 10 : 1);
    session.commitRepeatable(
        "Set Duration",
        edit::updateFrames(session.committed(), session.selection().framesOrClips(), [&](Frame& frame) {
            const Ticks changed = edit::snapped(frame.duration, step) + step * steps;
            if (changed > Ticks{0} && changed <= kMaxDuration) retime(frame, changed, session.doc().gameRate);
        }));
}

void flipFrames(EditSession& session, bool horizontally) {
    session.commit(
        "Flip Frames",
        edit::updateFrames(session.committed(), session.selection().framesOrClips(), [&](Frame& frame) {
            horizontally ? edit::setFlipX(frame, !frame.flipX) : edit::setFlipY(frame, !frame.flipY);
        }));
}

void tweenSelected(const Tools& tools, Messages& messages, EditSession& session) {
    Document doc = edit::tweenOffsets(session.committed(), session.selection().framesOrClips(), tools.easing);
    if (doc == session.committed())
        return messages.notify(
            Tone::Info,
            "A tween fills in the frames between the first and the last. Give those two different offsets.");
    session.commit("Tween Offsets", std::move(doc));
}

void addBoxAround(Workspace& workspace, EditSession& session, const ProjectArt& art, const std::string& kind,
                  std::optional<Rect> rect) {
    if (markFrame(workspace.panes, session) == nullptr) return;
    addMarkers(workspace, session, "Add Box", edit::Marker::Type::Box,
               [&](const edit::FrameSelection& frames) {
                   return edit::drawBox(session.committed(), frames, kind, [&](const Frame& frame) {
                       return rect ? *rect : artPlacement(session, art, frame);
                   });
               });
}

void addPointAt(Workspace& workspace, EditSession& session, Point at) {
    if (markFrame(workspace.panes, session) == nullptr) return;
    addMarkers(workspace, session, "Add Point", edit::Marker::Type::Point,
               [&](const edit::FrameSelection& frames) {
                   return edit::updateFrames(session.committed(), frames,
                                             [&](Frame& frame) { edit::addPoint(frame, at); });
               });
}

void addEvent(Workspace& workspace, EditSession& session) {
    const Frame* marked = markFrame(workspace.panes, session);
    if (marked == nullptr) return;
    workspace.requests.field = "Inspector/Event " + std::to_string(marked->events.size() + 1);
    workspace.panes.inspector = InspectorTab::Frame;
    edit::Selection selection = session.selection();
    selection.span = {};
    session.commit("Add Event",
                   withMarkedFrame(session, [](Frame& frame) { frame.events.emplace_back("event"); }),
                   selection);
}

void fitBoxToArt(EditSession& session, const ProjectArt& art) {
    const Rect around = artPlacement(session, art, *session.markedFrame());
    session.commit("Fit Box to Art", withMarkedFrame(session, [&](Frame& frame) {
                       frame.boxes[session.selection().marker.index].rect = around;
                   }));
}

void copyMarkersOn(EditSession& session, bool toAll) {
    const Clip& clip = *session.clip();
    const Frame source = *session.markedFrame();
    const edit::Marker marker = session.selection().marker;
    if (toAll)
        return session.commit("Copy to All Frames",
                              edit::copyMarkers(session.committed(), source, marker, {{clip.id}}));

    const int next = (indexOf(clip, source.id) + 1) % static_cast<int>(clip.frames.size());
    edit::Selection selection = session.selection();
    selection.frames = {clip.frames[next]->id};
    const Document doc = edit::copyMarkers(session.committed(), source, marker, selection.framesOrClips());
    // Going on to the copy lets the user adjust it and copy on again.
    const Frame& target = doc.clip(clip.id)->frames[next];
    const auto placeOfSame = [&](const auto& from, const auto& to) {
        return static_cast<int>(
            std::find_if(to.begin(), to.end(),
                         [&](const auto& item) { return item.name == from[marker.index].name; }) -
            to.begin());
    };
    if (edit::exists(source, marker))
        selection.marker.index = marker.type == edit::Marker::Type::Box
                                     ? placeOfSame(source.boxes, target.boxes)
                                     : placeOfSame(source.points, target.points);
    if (!session.transport.playing()) session.transport.moveTo(next);
    session.commit("Copy to Next Frame", doc, selection);
}

}  // namespace flipsheet::editor
