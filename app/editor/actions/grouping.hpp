#pragma once

#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/tab.hpp"
#include "app/editor/state/workspace.hpp"

// How the frames of the sheet on show are made into clips. Each action is one undo step.
namespace flipsheet::editor {

void regroupSheet(Messages& messages, Jobs& jobs, Tab& tab, Grouping grouping);
// One of those on offer.
void useGrouping(Messages& messages, Jobs& jobs, Tab& tab, int index);
void cutRowsEvery(EditSession& session, int length, kit::Phase phase);

struct PlaceInClip {
    ClipId clip{};
    int index = -1;
};

// The frame that is picked on the sheet, in the clip on show if that has it; or else the one that is selected
// or paused on.
PlaceInClip placeToSplit(const Workspace& workspace, const EditSession& session);
void splitClipAt(EditSession& session, PlaceInClip place);
void joinSelectedClips(Messages& messages, Jobs& jobs, Tab& tab);
void makeClipOfRun(Messages& messages, EditSession& session, const std::vector<SpriteId>& sprites);

}  // namespace flipsheet::editor
