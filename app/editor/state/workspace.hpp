#pragma once

#include <string>

#include "app/kit/zoom.hpp"
#include "core/base/geometry.hpp"
#include "core/edit/easing.hpp"

namespace flipsheet::editor {

enum class Pane { None, Clips, Sheet, Preview, Timeline };
enum class InspectorTab { Clip, Frame, Sheet, Stage };
enum class SheetTool { Select, Grid, Rectangle, Exclude, Eyedropper };
enum class PreviewTool { Move, Box, Point };
enum class Dialog { None, Palette, Shortcuts, Export, Timing, Facings, History, Problems, About };

// What the window shows and which tools are in hand. Commands change it; it is no part of a document.
struct Workspace {
    Pane focus = Pane::Timeline;  // where Delete, the arrows and the clipboard act
    Pane expanded = Pane::None;
    bool showsGallery = false;  // in place of the sheet
    bool showsStage = false;    // in place of the preview
    InspectorTab inspector = InspectorTab::Clip;
    Dialog dialog = Dialog::None;
    double displayScale = 1;

    SheetTool sheetTool = SheetTool::Select;
    PreviewTool previewTool = PreviewTool::Move;
    std::string boxKind = "hit";
    bool pictureSelected = false;  // in the preview, so that the arrows nudge it
    bool keepsHeight = true;
    edit::Easing easing = edit::Easing::Even;
    Size boardCounts{8, 8};
    int boardGap = 4;

    bool onionSkin = false;
    bool trace = false;
    bool compares = false;
    bool showsMarkers = true;

    // Requests that the next frame drawn answers.
    kit::Zoom zoom = kit::Zoom::None;
    std::string fieldToFocus{};  // by its path, such as "Inspector/Duration"
    bool renames = false;
};

}  // namespace flipsheet::editor
