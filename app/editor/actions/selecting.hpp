#pragma once

#include "app/editor/state/edit_session.hpp"
#include "app/editor/state/workspace.hpp"
#include "app/kit/keys.hpp"

namespace flipsheet::editor {

// Those that pass the filter. No other can be selected by a click or a key.
std::vector<const Clip*> listedClips(const EditSession& session);

// Clicks: Ctrl adds or removes one, Shift extends. Each also brings the matching inspector forward.
void pickClip(Panes& panes, EditSession& session, ClipId clip, kit::Modifiers modifiers = {});
void pickFrame(Panes& panes, EditSession& session, int index, kit::Modifiers modifiers = {});
void pickSprite(Panes& panes, EditSession& session, SpriteId sprite, kit::Modifiers modifiers = {});
void pickSprites(Panes& panes, EditSession& session, const std::vector<SpriteId>& sprites);
void pickSheet(Panes& panes, EditSession& session, SheetId sheet);
// Of the frame under the playhead, which stops there.
void pickMarker(Workspace& workspace, EditSession& session, edit::Marker marker);
void pickSpan(Workspace& workspace, EditSession& session, const edit::SpanRef& span);

// Pauses, and selects the frame or shows the clip that many places on, going round at the ends.
void stepFrames(Panes& panes, EditSession& session, int by);
void stepClips(Panes& panes, EditSession& session, int by);
// On the selected frames if there are any, else on the one that is passing.
void pauseOnMarkedFrame(Panes& panes, EditSession& session);
void extendFrames(Panes& panes, EditSession& session, int by);

void selectAll(Workspace& workspace, EditSession& session);
// Lets go of the innermost thing: the tool, a box, then spans, frames and sprites.
void deselect(Workspace& workspace, EditSession& session);

// What Copy, Duplicate and Delete act on, going by the focused pane.
enum class Subject { Nothing, Marker, Span, Frames, Sprites, Clips, Instance };
Subject subjectOf(const Workspace& workspace, const EditSession& session);

// The selected frames or, while paused, the one under the playhead.
std::optional<edit::FrameSelection> markedFrames(const EditSession& session);
int placeAfterSelection(const Document& doc, const edit::Selection& selection);
std::vector<ClipId> inListOrder(const Document& doc, const std::vector<ClipId>& clips);

// A selection of whatever an edit added.
edit::Selection selectingNewClips(const Document& before, const Document& after,
                                  const edit::Selection& selection);
edit::Selection selectingNewFrames(const Document& before, const Document& after, edit::Selection selection);

}  // namespace flipsheet::editor
