#include "app/editor/actions/editing.hpp"

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/slicing.hpp"
#include "app/editor/actions/staging.hpp"
#include "core/base/limits.hpp"
#include "core/edit/clips.hpp"
#include "core/edit/facings.hpp"
#include "core/edit/frames.hpp"
#include "core/edit/placing.hpp"
#include "core/edit/sprites.hpp"
#include "core/edit/timing.hpp"
#include "core/model/placement.hpp"

namespace flipsheet::editor {
namespace {

Document withMarkedFrame(const Project& project, const std::function<void(Frame&)>& change) {
    return edit::updateFrames(project.committed(), {{project.selection().clip}, {project.markedFrame()->id}},
                              change);
}

// Stops on the frame that is being edited, if playing has left none marked.
const Frame* markFrame(Editor& editor, Project& project) {
    if (project.markedFrame() == nullptr) stepFrames(editor, project, 0);
    return project.markedFrame();
}

void addMarker(Editor& editor, Project& project, const std::string& name,
               const std::function<edit::Marker(Frame&)>& add) {
    edit::Selection selection = project.selection();
    const FrameId marked = project.markedFrame()->id;
    if (std::ranges::count(selection.frames, marked) == 0) selection.frames = {marked};
    Document doc = edit::updateFrames(project.committed(), selection.framesOrClips(), [&](Frame& frame) {
        const edit::Marker added = add(frame);
        if (frame.id == marked) selection.marker = added;
    });
    editor.commit(project, name, std::move(doc), selection);
    editor.workspace.inspector = InspectorTab::Frame;
    editor.workspace.focus = Pane::Preview;
    editor.workspace.showsMarkers = true;
    editor.workspace.previewTool = PreviewTool::Move;
}

// Around the frame's visible pixels, from the character's position.
Rect artPlacement(const Project& project, const Frame& frame) {
    const Sprite& sprite = project.doc().spriteOf(frame);
    const Rect placed = placement(sprite, frame);
    const SheetArt* art = project.art.ready(*project.doc().sheet(sprite.sheet));
    if (art == nullptr) return placed;
    const Image picture = framePicture(*art->keyed, sprite, frame);
    const Rect visible = artBounds(picture, picture.bounds());
    return visible.empty() ? placed : visible.moved(placed.corner());
}

void deleteFrames(Editor& editor, Project& project) {
    edit::Selection selection = project.selection();
    const int first = edit::selectedIndexes(*project.clip(), selection.framesOrClips()).front();
    Document doc = edit::removeFrames(project.committed(), selection.framesOrClips());
    const auto& left = doc.clip(selection.clip)->frames;
    selection.frames.clear();
    if (!left.empty()) selection.frames = {left[std::min<std::size_t>(first, left.size() - 1)]->id};
    editor.commit(project, "Delete Frames", std::move(doc), selection);
}

// A little aside, so that both can be seen.
void duplicateMarker(Editor& editor, Project& project) {
    const Frame source = *project.markedFrame();
    const edit::Marker marker = project.selection().marker;
    addMarker(editor, project, "Duplicate Box or Point", [&](Frame& frame) {
        const bool isBox = marker.type == edit::Marker::Type::Box;
        const edit::Marker copy =
            isBox ? edit::addBox(frame, source.boxes[marker.index].kind, source.boxes[marker.index].rect)
                  : edit::addPoint(frame, source.points[marker.index].at);
        if (isBox) frame.boxes[copy.index].data = source.boxes[marker.index].data;
        edit::moveMarker(frame, copy, {2, 2});
        return copy;
    });
}

int placeInList(const Document& doc, ClipId clip) {
    return static_cast<int>(
        std::find_if(doc.clips.begin(), doc.clips.end(), [&](const Clip& c) { return c.id == clip; }) -
        doc.clips.begin());
}

}  // namespace

void deleteSelectedClips(Editor& editor, Project& project) {
    const int place =
        placeInList(project.committed(), inListOrder(project.committed(), project.selection().clips).front());
    Document doc = edit::removeClips(project.committed(), project.selection().clips);
    edit::Selection selection{.sheet = project.selection().sheet};
    if (!doc.clips.empty())
        selection.clip = doc.clips[std::min<std::size_t>(place, doc.clips.size() - 1)]->id;
    editor.commit(project, "Delete Clips", std::move(doc), selection);
}

void duplicateSelectedClips(Editor& editor, Project& project) {
    const Document doc = edit::duplicateClips(project.committed(), project.selection().clips);
    editor.commit(project, "Duplicate Clips", doc,
                  selectingNewClips(project.committed(), doc, project.selection()));
}

void deleteSelected(Editor& editor, Project& project) {
    edit::Selection selection = project.selection();
    switch (subjectOf(editor, project)) {
        case Subject::Marker: {
            const edit::Marker marker = std::exchange(selection.marker, {});
            return editor.commit(
                project, marker.type == edit::Marker::Type::Box ? "Delete Box" : "Delete Point",
                withMarkedFrame(project, [&](Frame& frame) { edit::removeMarker(frame, marker); }),
                selection);
        }
        case Subject::Frames: return deleteFrames(editor, project);
        case Subject::Sprites:
            return editor.commit(project, "Delete from Sheet",
                                 edit::removeSprites(project.committed(), selection.sprites));
        case Subject::Clips: return deleteSelectedClips(editor, project);
        case Subject::Instance: return removeSelectedInstance(editor, project);
        case Subject::Nothing: return;
    }
}

void duplicateSelected(Editor& editor, Project& project) {
    const Document& doc = project.committed();
    const edit::Selection selection = project.selection();
    if (subjectOf(editor, project) == Subject::Marker) return duplicateMarker(editor, project);
    if (selection.frames.empty()) return duplicateSelectedClips(editor, project);
    const Document longer = edit::insertFrames(doc, selection.clip, placeAfterSelection(project),
                                               edit::copyFrames(doc, selection.framesOrClips()));
    editor.commit(project, "Duplicate Frames", longer, selectingNewFrames(doc, longer, selection));
}

void nudge(Editor& editor, Project& project, Point by) {
    const Workspace& workspace = editor.workspace;
    const edit::Selection selection = project.selection();
    const Subject subject = subjectOf(editor, project);
    if (workspace.focus == Pane::Sheet && workspace.sheetTool == SheetTool::Grid)
        setGrid(editor, project, selection.sheet, kit::Phase::Commit, [&](Grid& grid) {
            grid.offset = {std::max(grid.offset.x + by.x, 0), std::max(grid.offset.y + by.y, 0)};
        });
    else if (subject == Subject::Sprites)
        editor.commitRepeatable(project, "Move on Sheet",
                                edit::moveSprites(project.committed(), selection.sprites, by));
    else if (workspace.focus == Pane::Preview && subject == Subject::Marker)
        editor.commitRepeatable(project, "Nudge Box or Point", withMarkedFrame(project, [&](Frame& frame) {
                                    edit::moveMarker(frame, selection.marker, by);
                                }));
    else if (workspace.focus == Pane::Preview && workspace.pictureSelected)
        editor.commitRepeatable(project, "Nudge",
                                edit::updateFrames(project.committed(), selection.framesOrClips(),
                                                   [&](Frame& frame) { edit::moveFrame(frame, by); }));
    else if (std::abs(by.x) > 1 && workspace.focus == Pane::Timeline && project.transport.frameIndex() >= 0)
        extendFrames(editor, project, by.x > 0 ? 1 : -1);
    else if (by.x != 0)
        stepFrames(editor, project, by.x);
    else
        stepClips(editor, project, by.y);
}

void newClip(Editor& editor, Project& project, const std::vector<SpriteId>& sprites) {
    const Document& before = project.committed();
    const Document doc = edit::insertSprites(
        edit::addClip(before, {.name = "clip"}, project.selection().clip), unusedClipId(before), 0, sprites);
    editor.commit(project, "New Clip", doc, selectingNewClips(before, doc, project.selection()));
    editor.workspace.inspector = InspectorTab::Clip;
    editor.workspace.renames = true;
    project.clipFilter.clear();
}

void appendPickedSprites(Editor& editor, Project& project) {
    const edit::Selection selection = project.selection();
    const Document doc = edit::insertSprites(project.committed(), selection.clip,
                                             placeAfterSelection(project), selection.sprites);
    editor.commit(project, "Add Frames to Clip", doc,
                  selectingNewFrames(project.committed(), doc, selection));
}

void shiftClips(Editor& editor, Project& project, int by) {
    const Document& doc = project.committed();
    const std::vector<ClipId> clips = inListOrder(doc, project.selection().clips);
    const int place = by < 0 ? placeInList(doc, clips.front()) - 1 : placeInList(doc, clips.back()) + 2;
    editor.commit(project, "Reorder Clips", edit::moveClips(doc, clips, place));
}

void setMode(Editor& editor, Project& project, Mode mode) {
    editor.commit(project, "Set Mode",
                  edit::updateClips(project.committed(), project.selection().clips,
                                    [&](Clip& clip) { clip.playback.mode = mode; }));
}

void toggleReverse(Editor& editor, Project& project) {
    const bool reverse = !project.clip()->playback.reverse;
    editor.commit(project, "Set Reverse",
                  edit::updateClips(project.committed(), project.selection().clips,
                                    [&](Clip& clip) { clip.playback.reverse = reverse; }));
}

void mirrorClips(Editor& editor, Project& project) {
    Document doc = project.committed();
    for (const ClipId clip : inListOrder(doc, project.selection().clips))
        doc = edit::addMirror(std::move(doc), clip);
    if (doc == project.committed())
        return editor.notify(Tone::Info, project.clip()->mirrorOf != ClipId{}
                                             ? "This clip is itself a mirror."
                                         : project.clip()->facing == mirrored(project.clip()->facing)
                                             ? "Only a clip that faces left or right can be mirrored."
                                             : "This clip has its live mirror already.");
    const edit::Selection selection = selectingNewClips(project.committed(), doc, project.selection());
    editor.commit(project, "Mirror Clips", std::move(doc), selection);
}

void unlinkMirrors(Editor& editor, Project& project) {
    editor.commit(project, "Unlink Mirror",
                  edit::updateClips(project.committed(), project.selection().clips,
                                    [](Clip& clip) { clip.mirrorOf = {}; }));
}

void toggleLoopStart(Editor& editor, Project& project) {
    if (markFrame(editor, project) == nullptr) return;
    const int index = indexOf(*project.clip(), project.markedFrame()->id);
    editor.commit(project, "Set Loop Start",
                  edit::updateClips(project.committed(), {project.selection().clip}, [&](Clip& clip) {
                      const int place =
                          clip.playback.reverse ? static_cast<int>(clip.frames.size()) - 1 - index : index;
                      clip.playback.loopStart = clip.playback.loopStart == place ? 0 : place;
                  }));
}

void shiftFrames(Editor& editor, Project& project, int by) {
    const edit::FrameSelection frames = project.selection().framesOrClips();
    const std::vector<int> indexes = edit::selectedIndexes(*project.clip(), frames);
    editor.commit(project, "Reorder Frames",
                  edit::moveFrames(project.committed(), frames,
                                   by < 0 ? std::max(indexes.front() - 1, 0) : indexes.back() + 2));
}

void lengthenFrames(Editor& editor, Project& project, int steps) {
    const Ticks step =
        editor.timeSnap(project) * (editor.preferences.unit == TimeUnit::Milliseconds ? 10 : 1);
    editor.commitRepeatable(
        project, "Set Duration",
        edit::updateFrames(project.committed(), project.selection().framesOrClips(), [&](Frame& frame) {
            const Ticks changed = edit::snapped(frame.duration, step) + step * steps;
            if (changed > Ticks{0} && changed <= kMaxDuration) frame.duration = changed;
        }));
}

void flipFrames(Editor& editor, Project& project, bool horizontally) {
    editor.commit(
        project, "Flip Frames",
        edit::updateFrames(project.committed(), project.selection().framesOrClips(), [&](Frame& frame) {
            horizontally ? edit::setFlipX(frame, !frame.flipX) : edit::setFlipY(frame, !frame.flipY);
        }));
}

void tweenSelected(Editor& editor, Project& project) {
    Document doc =
        edit::tweenOffsets(project.committed(), project.selection().framesOrClips(), editor.workspace.easing);
    if (doc == project.committed())
        return editor.notify(
            Tone::Info,
            "A tween fills in the frames between the first and the last. Give those two different offsets.");
    editor.commit(project, "Tween Offsets", std::move(doc));
}

void alignSelected(Editor& editor, Project& project, slice::Alignment alignment) {
    // One frame has nothing to be aligned with, so it stands for its clip.
    edit::FrameSelection frames = project.selection().framesOrClips();
    if (frames.frames.size() == 1) frames.frames.clear();
    Result<Document> doc = edit::alignFrames(project.committed(), frames, project.art.readyImages(),
                                             alignment, editor.workspace.keepsHeight);
    if (!doc) return editor.report(doc.error());
    editor.commit(project, "Align Frames", *std::move(doc));
}

void addBoxAround(Editor& editor, Project& project, const std::string& kind, std::optional<Rect> rect) {
    if (markFrame(editor, project) != nullptr)
        addMarker(editor, project, "Add Box", [&](Frame& frame) {
            return edit::addBox(frame, kind, rect ? *rect : artPlacement(project, frame));
        });
}

void addPointAt(Editor& editor, Project& project, Point at) {
    if (markFrame(editor, project) != nullptr)
        addMarker(editor, project, "Add Point", [&](Frame& frame) { return edit::addPoint(frame, at); });
}

void addEvent(Editor& editor, Project& project) {
    const Frame* marked = markFrame(editor, project);
    if (marked == nullptr) return;
    editor.workspace.fieldToFocus = "Inspector/Event " + std::to_string(marked->events.size() + 1);
    editor.workspace.inspector = InspectorTab::Frame;
    editor.commit(project, "Add Event",
                  withMarkedFrame(project, [](Frame& frame) { frame.events.emplace_back("event"); }));
}

void fitBoxToArt(Editor& editor, Project& project) {
    const Rect art = artPlacement(project, *project.markedFrame());
    editor.commit(project, "Fit Box to Art", withMarkedFrame(project, [&](Frame& frame) {
                      frame.boxes[project.selection().marker.index].rect = art;
                  }));
}

void copyMarkersOn(Editor& editor, Project& project, bool toAll) {
    const Clip& clip = *project.clip();
    const Frame source = *project.markedFrame();
    const edit::Marker marker = project.selection().marker;
    if (toAll)
        return editor.commit(project, "Copy to All Frames",
                             edit::copyMarkers(project.committed(), source, marker, {{clip.id}}));

    const int next = (indexOf(clip, source.id) + 1) % static_cast<int>(clip.frames.size());
    edit::Selection selection = project.selection();
    selection.frames = {clip.frames[next]->id};
    const Document doc = edit::copyMarkers(project.committed(), source, marker, selection.framesOrClips());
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
    if (!project.transport.playing()) project.transport.goTo(next);
    editor.commit(project, "Copy to Next Frame", doc, selection);
}

}  // namespace flipsheet::editor
