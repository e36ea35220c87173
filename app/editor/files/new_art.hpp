#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// Each reads images in a job, then fits the sprites to them as one undo step.

// After their files have changed on disk. One that cannot be read yet keeps its old pixels.
void reloadSheets(Editor& editor, Project& project, const std::vector<SheetId>& sheets);

// For changes made while the project was closed.
void followChangedSheets(Editor& editor, Project& project);

// Swaps in another image, or relinks a missing one. Other missing images are looked for near it.
void replaceImage(Editor& editor, Project& project, SheetId sheet, const Path& image);
void askForImage(Editor& editor, Project& project, SheetId sheet);

bool isFollowingArt(const Editor& editor);

}  // namespace flipsheet::editor
