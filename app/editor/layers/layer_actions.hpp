#pragma once

#include <string>
#include <vector>

#include "app/editor/state/editor.hpp"
#include "core/project/layers/found_stacks.hpp"

// Each edit is one undo step. A layered file's sheet stays a plain one until the first of them.
namespace flipsheet::editor {

// As the user sees them, from the back: the sheet's own, or else its file's, or else its one image.
std::vector<Layer> listedLayers(const Tab& tab, const Sheet& sheet);
// Whether the project has variants, or the sheet on show has layers.
bool hasLooks(const Tab& tab);
// The variant that hiding a layer or choosing its image is for; null for all.
const Variant* editedVariant(const Tools& tools, const Tab& tab);
// What that variant says of a listed layer.
LayerChoice choiceFor(const Variant* variant, const Sheet& sheet, const std::string& layer);

void askForLayers(Editor& editor, const Tab& tab);
void hideLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, bool hidden);
// The group that a file's layer lies in, with the groups around that; empty if it lies in none.
std::string groupOf(const Layer& layer);
// All of that file's layers in the layer's group.
void hideGroup(Editor& editor, Tab& tab, SheetId sheet, const Layer& member, bool hidden);
void moveLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, std::size_t place);
void renameLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer, const std::string& name);
void removeLayer(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer);

void askForLayerImage(Editor& editor, const Tab& tab, SheetId sheet, const std::string& layer);
void useOwnImage(Editor& editor, Tab& tab, SheetId sheet, const std::string& layer);
// For a file of a layer or variant that is missing or does not fit. Others are looked for near it.
void askToRelink(Editor& editor, const Tab& tab, SheetId sheet, const Path& file);

// In a notice, with a button.
void offerStacks(Messages& messages, const Tab& tab, const std::vector<project::Stack>& stacks);
// The sheet on show, and all of its size.
void stackSheetsOfLayout(Jobs& jobs, const Tab& tab);
void unstackSheet(Jobs& jobs, const Tab& tab);

}  // namespace flipsheet::editor
