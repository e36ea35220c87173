#pragma once

#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/preferences.hpp"
#include "app/editor/state/tab.hpp"
#include "app/editor/state/workspace.hpp"

namespace flipsheet::editor {

// The commands that edit what is selected, each as one named undo step.

void deleteSelected(const Workspace& workspace, EditSession& session);
void duplicateSelected(Workspace& workspace, Messages& messages, Jobs& jobs, Tab& tab);
// Moves what is selected on the focused canvas. Anywhere else it steps through frames or clips.
void nudge(Workspace& workspace, Messages& messages, Tab& tab, Point by);

// Of the picked sprites, in the order picked; empty if there are none. Its name is then up for typing.
void newClip(Workspace& workspace, EditSession& session, const std::vector<SpriteId>& sprites);
void appendPickedSprites(EditSession& session);
void duplicateSelectedClips(Messages& messages, Jobs& jobs, Tab& tab);
void deleteSelectedClips(EditSession& session);
void shiftClips(EditSession& session, int by);
void setMode(EditSession& session, Mode mode);
void toggleReverse(EditSession& session);
void mirrorClips(Messages& messages, Jobs& jobs, Tab& tab);
void unlinkMirrors(EditSession& session);
void toggleLoopStart(Panes& panes, EditSession& session);

void shiftFrames(EditSession& session, int by);
void lengthenFrames(const Preferences& preferences, EditSession& session, int steps);
void flipFrames(EditSession& session, bool horizontally);
void tweenSelected(const Tools& tools, Messages& messages, EditSession& session);

// Boxes and points go on every selected frame, an event on the marked one.
void addBoxAround(Workspace& workspace, EditSession& session, const ProjectArt& art, const std::string& kind,
                  std::optional<Rect> rect = {});
void addPointAt(Workspace& workspace, EditSession& session, Point at);
void addEvent(Workspace& workspace, EditSession& session);
void fitBoxToArt(EditSession& session, const ProjectArt& art);
void copyMarkersOn(EditSession& session, bool toAll);

}  // namespace flipsheet::editor
