#pragma once

#include <string>
#include <vector>

#include "app/editor/state/editor.hpp"

// Each edit is one undo step. Those without a variant's name are of the one on show.
namespace flipsheet::editor {

void showVariant(Tab& tab, const std::string& variant);
void showNextVariant(Tab& tab, int by);
void showAllVariants(Workspace& workspace, bool shown);

// A copy of the one on show, with the caret in its name.
void newVariant(Workspace& workspace, Tab& tab);
void renameVariant(Messages& messages, Tab& tab, const std::string& variant, const std::string& name);
void removeVariant(Editor& editor, Tab& tab, const std::string& variant);

void swapColor(Tab& tab, ColorSwap swap, kit::Phase phase);
void resetColors(Tab& tab);
// The colour that the art has there before any swap becomes the one to swap.
void pickColorAt(Tools& tools, const Tab& tab, SheetId sheet, Point pixel);
// Into a new variant for each file, or else into the one on show.
void askToLearnColors(Editor& editor, const Tab& tab, bool makesVariants);

// Where the name of a variant or a layer is typed.
std::string nameFieldOf(std::string_view list, const std::string& name);

}  // namespace flipsheet::editor
