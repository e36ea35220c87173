#pragma once

#include "app/editor/state/editor.hpp"
#include "core/slice/align.hpp"

namespace flipsheet::editor {

// The commands that edit what is selected, each as one named undo step.

void deleteSelected(Editor& editor, Project& project);
void duplicateSelected(Editor& editor, Project& project);
// Moves what is selected on the focused canvas. Anywhere else it steps through frames or clips.
void nudge(Editor& editor, Project& project, Point by);

// Of the picked sprites, in the order picked; empty if there are none. Its name is then up for typing.
void newClip(Editor& editor, Project& project, const std::vector<SpriteId>& sprites);
void appendPickedSprites(Editor& editor, Project& project);
void duplicateSelectedClips(Editor& editor, Project& project);
void deleteSelectedClips(Editor& editor, Project& project);
void shiftClips(Editor& editor, Project& project, int by);
void setMode(Editor& editor, Project& project, Mode mode);
void toggleReverse(Editor& editor, Project& project);
void mirrorClips(Editor& editor, Project& project);
void unlinkMirrors(Editor& editor, Project& project);
void toggleLoopStart(Editor& editor, Project& project);

void shiftFrames(Editor& editor, Project& project, int by);
void lengthenFrames(Editor& editor, Project& project, int steps);
void flipFrames(Editor& editor, Project& project, bool horizontally);
void tweenSelected(Editor& editor, Project& project);
void alignSelected(Editor& editor, Project& project, slice::Alignment alignment);

// Boxes and points go on every selected frame, an event on the marked one.
void addBoxAround(Editor& editor, Project& project, const std::string& kind, std::optional<Rect> rect = {});
void addPointAt(Editor& editor, Project& project, Point at);
void addEvent(Editor& editor, Project& project);
void fitBoxToArt(Editor& editor, Project& project);
void copyMarkersOn(Editor& editor, Project& project, bool toAll);

}  // namespace flipsheet::editor
