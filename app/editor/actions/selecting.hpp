#pragma once

#include "app/editor/state/editor.hpp"
#include "app/kit/keys.hpp"

namespace flipsheet::editor {

// Those that pass the filter. No other can be selected by a click or a key.
std::vector<const Clip*> listedClips(const Project& project);

// Clicks: Ctrl adds or removes one, Shift extends. Each also brings the matching inspector forward.
void pickClip(Editor& editor, Project& project, ClipId clip, kit::Modifiers modifiers = {});
void pickFrame(Editor& editor, Project& project, int index, kit::Modifiers modifiers = {});
void pickSprite(Editor& editor, Project& project, SpriteId sprite, kit::Modifiers modifiers = {});
void pickSprites(Editor& editor, Project& project, const std::vector<SpriteId>& sprites);
void pickSheet(Editor& editor, Project& project, SheetId sheet);
// Of the frame under the playhead, which stops there.
void pickMarker(Editor& editor, Project& project, edit::Marker marker);

// Pauses, and selects the frame or shows the clip that many places on, going round at the ends.
void stepFrames(Editor& editor, Project& project, int by);
void stepClips(Editor& editor, Project& project, int by);
// On the selected frames if there are any, else on the one that is passing.
void pauseOnMarkedFrame(Editor& editor, Project& project);
void extendFrames(Editor& editor, Project& project, int by);

void selectAll(Editor& editor, Project& project);
// Lets go of the innermost thing: the tool, a box, then frames and sprites.
void deselect(Editor& editor, Project& project);

// What Copy, Duplicate and Delete act on, going by the focused pane.
enum class Subject { Nothing, Marker, Frames, Sprites, Clips, Instance };
Subject subjectOf(const Editor& editor, const Project& project);

// The selected frames or, while paused, the one under the playhead.
std::optional<edit::FrameSelection> markedFrames(const Project& project);
int placeAfterSelection(const Project& project);
std::vector<ClipId> inListOrder(const Document& doc, const std::vector<ClipId>& clips);

// A selection of whatever an edit added.
edit::Selection selectingNewClips(const Document& before, const Document& after,
                                  const edit::Selection& selection);
edit::Selection selectingNewFrames(const Document& before, const Document& after, edit::Selection selection);

}  // namespace flipsheet::editor
