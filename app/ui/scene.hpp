#pragma once

#include "app/kit/canvas.hpp"
#include "app/ui/clip_looks.hpp"
#include "app/ui/frame_summary.hpp"
#include "app/ui/intents.hpp"

namespace flipsheet::ui {

struct TimelineView {
    double pixelsPerSecond = 0;
    double scroll = 0;
    bool fits = true;
    ClipId fittedClip{};
    double fittedWidth = 0;
    int followedFrame = -1;
    FrameId draggedFrame{};  // whose end is pointed at or held
};

// How one project is being looked at: zoom, scrolling, and what a drag began with.
struct ProjectView {
    ClipLooks looks{};
    FrameSummary selected{};

    ClipId revealedClip{};
    SheetId revealedSheet{};

    std::map<SheetId, Camera> sheetCameras{};
    Grid gridAtPress{};
    bool movesSprites = false;

    Camera previewCamera{};
    Rect previewContent{};
    ClipId previewedClip{};

    Camera stageCamera{};
    int instanceAtPress = -1;
    int bindingAwaitingKey = -1;

    TimelineView timeline{};
};

// What every part of the window draws from. It changes nothing but through `act`.
struct Window {
    Ui& ui;
    const Editor& editor;
    Intents act;
};

// The same, with a project on show.
struct Scene : Window {
    const Project& project;
    ProjectView& view;

    const Document& doc() const { return project.doc(); }
    const edit::Selection& selection() const { return project.selection(); }
    FrameSource source() const { return {project.doc(), project.art}; }
    const ClipLook& look(const Clip& clip) const { return view.looks.of(project, clip); }
    std::string time(Ticks ticks) const {
        return formatDuration(ticks, editor.preferences.unit, doc().gameRate);
    }
};

}  // namespace flipsheet::ui
