#pragma once

#include "app/editor/state/editor.hpp"

namespace flipsheet::editor {

// The commands that change what is shown, and not the document.

void togglePlaying(Editor& editor, Project& project);
void goToEnd(Editor& editor, Project& project, bool last);
void stepGameFrame(Editor& editor, Project& project, int by);
// By a frame of the clip or, on the stage, of the game.
void stepPlayback(Editor& editor, Project& project, int by);
void toggleLoopRange(Editor& editor, Project& project);
void cycleSlowMotion(Editor& editor, Project& project);

void useTool(Editor& editor, SheetTool tool);
void useTool(Editor& editor, PreviewTool tool);
void showGallery(Editor& editor, bool shown);
void showStage(Editor& editor, bool shown);
void toggleExpanded(Editor& editor, Pane pane);
void focusNextPane(Editor& editor);
// Brings up an inspector tab, with the caret in one of its fields.
void typeInto(Editor& editor, InspectorTab tab, const std::string& field);
void showNextProject(Editor& editor, int by);
void toggleTimeUnit(Editor& editor);
void changeScale(Editor& editor, int steps);

// Selects the clip, frame or sheet that a problem is about.
void goToProblem(Editor& editor, Project& project, const Problem& problem);

}  // namespace flipsheet::editor
