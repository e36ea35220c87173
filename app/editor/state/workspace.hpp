#pragma once

#include <optional>
#include <string>

#include "app/editor/state/dialog.hpp"
#include "app/kit/zoom.hpp"
#include "core/base/geometry.hpp"
#include "core/edit/easing.hpp"
#include "core/image/color.hpp"

namespace flipsheet::editor {

enum class Pane { None, Clips, Sheet, Preview, Timeline };
enum class InspectorTab { Clip, Frame, Sheet, Stage, Look };
enum class SheetTool { Select, Grid, Rectangle, Exclude, Eyedropper, Clip };
enum class PreviewTool { Move, Box, Point, Motion };

// Where Delete, the arrows and the clipboard act.
struct Focus {
    Pane pane = Pane::Timeline;
    bool onPicture = false;  // remembered while another pane has the focus

    // Whether the arrows nudge the preview's picture.
    bool holdsPicture() const { return pane == Pane::Preview && onPicture; }
};

struct Panes {
    Pane expanded = Pane::None;
    bool showsGallery = false;   // in place of the sheet
    bool showsMoves = false;     // likewise
    bool showsVariants = false;  // in the gallery, in place of the clips
    bool showsStage = false;     // in place of the preview
    InspectorTab inspector = InspectorTab::Clip;
};

// The tools in hand, and their settings.
struct Tools {
    SheetTool sheet = SheetTool::Select;
    PreviewTool preview = PreviewTool::Move;
    std::string boxKind = "hit";
    bool keepsHeight = true;
    edit::Easing easing = edit::Easing::Even;
    edit::Easing motionEasing = edit::Easing::Even;
    Size boardCounts{8, 8};
    int boardGap = 4;
    bool editsAllVariants = false;  // else hiding a layer or choosing its image is for the one on show
    bool picksColor = false;        // a click on the art gives `color`
    std::optional<Rgba> color{};    // of the art, whose swap is being edited

    void putDown() {
        sheet = SheetTool::Select;
        preview = PreviewTool::Move;
        picksColor = false;
    }
};

// What the preview draws beside the frame.
struct Overlays {
    bool onionSkin = false;
    bool trace = false;
    bool compares = false;
    bool markers = true;
    bool motion = true;  // else the character stays in its place
};

// The next frame drawn answers these, and clears them.
struct ViewRequests {
    kit::Zoom zoom = kit::Zoom::None;
    std::string field{};  // to put the caret in, by its path, such as "Inspector/Duration"
    bool rename = false;  // the clip on show
};

// How the window stands. Commands change it; it is no part of a document.
struct Workspace {
    Focus focus{};
    Panes panes{};
    Tools tools{};
    Overlays overlays{};
    Dialog dialog{};
    ViewRequests requests{};
    double displayScale = 1;
};

}  // namespace flipsheet::editor
