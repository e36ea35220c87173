#pragma once

#include "app/editor/jobs/jobs.hpp"
#include "app/editor/state/messages.hpp"
#include "app/editor/state/tab.hpp"
#include "app/editor/state/workspace.hpp"

namespace flipsheet::editor {

// Each does nothing to a sheet whose pixels are not there.

// The sheet's grid or, if it was not cut by one, a likely start for one.
Grid gridOf(const EditSession& session, const Findings& findings, const Sheet& sheet);

void setSlicing(Messages& messages, Tab& tab, SheetId sheet, const std::string& name, kit::Phase phase,
                const std::function<void(Slicing&)>& change);
void setGrid(Messages& messages, Tab& tab, SheetId sheet, kit::Phase phase,
             const std::function<void(Grid&)>& change);
// The sheet is cut again with its new background: a small one at once, a large one by cutKeyedSheets().
void setKeying(Tab& tab, SheetId sheet, kit::Phase phase, const std::function<void(Keying&)>& change);
// In a job, once their pixels are ready.
void cutKeyedSheets(Jobs& jobs, Tab& tab);
bool isAboutToBeCut(const Tab& tab);
// Adds the colour of a pixel to the background.
void keyOutColorAt(Tools& tools, Messages& messages, Jobs& jobs, Tab& tab, SheetId sheet, Point pixel);

// In a job. It keeps the repairs, and a background that is already set.
void detectAgain(Jobs& jobs, const Tab& tab, SheetId sheet);
void useProposal(Messages& messages, Jobs& jobs, Tab& tab, SheetId sheet, int index);

// Repairs to the sheet on show.
void addRectangle(EditSession& session, const Rect& rect);
void addSpriteAt(EditSession& session, const ProjectArt& art, Point pixel);
void mergeSelected(EditSession& session);
void splitSelected(Messages& messages, Jobs& jobs, Tab& tab);
void forgetRepairs(EditSession& session, const ProjectArt& art);
// Accepts a changed image under the rectangles as they are.
void keepFramesInPlace(Tab& tab, SheetId sheet);
void removeVanished(EditSession& session);

}  // namespace flipsheet::editor
