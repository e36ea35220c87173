#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Each does nothing to a sheet whose pixels are not there.

// The sheet's grid or, if it was not cut by one, a likely start for one.
Grid gridOf(const Project& project, const Sheet& sheet);

void setSlicing(Editor& editor, Project& project, SheetId sheet, const std::string& name, kit::Phase phase,
                const std::function<void(Slicing&)>& change);
void setGrid(Editor& editor, Project& project, SheetId sheet, kit::Phase phase,
             const std::function<void(Grid&)>& change);
void setKeying(Editor& editor, Project& project, SheetId sheet, kit::Phase phase,
               const std::function<void(Keying&)>& change);
// Adds the colour of a pixel to the background.
void keyOutColorAt(Editor& editor, Project& project, SheetId sheet, Point pixel);

// In a job. It keeps the repairs, and a background that is already set.
void detectAgain(Editor& editor, Project& project, SheetId sheet);
void useProposal(Editor& editor, Project& project, SheetId sheet, int index);
void regroupSheet(Editor& editor, Project& project, Grouping grouping);

// Repairs to the sheet on show.
void addRectangle(Editor& editor, Project& project, const Rect& rect);
void addSpriteAt(Editor& editor, Project& project, Point pixel);
void mergeSelected(Editor& editor, Project& project);
void splitSelected(Editor& editor, Project& project);
void forgetRepairs(Editor& editor, Project& project);
// Accepts a changed image under the rectangles as they are.
void keepFramesInPlace(Editor& editor, Project& project, SheetId sheet);
void removeVanished(Editor& editor, Project& project);

}  // namespace flipsheet::editor
