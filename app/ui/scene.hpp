#pragma once

#include <memory>

#include "app/kit/canvas.hpp"
#include "app/ui/clip_looks.hpp"
#include "app/ui/frame_summary.hpp"
#include "app/ui/intents.hpp"
#include "app/ui/preview/compared_looks.hpp"

namespace flipsheet::ui {

struct TimelineView {
    double pixelsPerSecond = 0;
    double scroll = 0;
    bool fits = true;
    ClipId fittedClip{};
    double fittedWidth = 0;
    int followedFrame = -1;
    FrameId draggedFrame{};  // whose end is pointed at or held
    // What the pane has grown by for the clip with the most lanes, so that it holds still between clips.
    double growth = 0;
    ClipId grownFor{};
};

// What the list last scrolled to.
struct ClipListView {
    ClipId revealedClip{};
    SheetId revealedSheet{};
};

struct PreviewView {
    Camera camera{};
    Rect content{};  // that the camera fits
    ClipId clip{};   // that it was fitted to
};

// What a drag or a wait for a key began with.
struct Gesture {
    Grid gridAtPress{};
    bool movesSprites = false;
    int instanceAtPress = -1;
    int bindingAwaitingKey = -1;
};

struct GroupingsView {
    int pointedAt = -1;
    int applied = -1;
    std::pair<int, int> revision{-1, -1};  // of the project and the offers, when `applied` was found
};

struct MovesView;

// How one tab is being looked at.
struct TabView {
    ClipListView list{};
    std::map<SheetId, Camera> sheetCameras{};
    GroupingsView groupings{};
    std::optional<bool> suggestsClips{};  // or frames, where only one row of cards has room
    PreviewView preview{};
    Camera stageCamera{};
    TimelineView timeline{};
    std::shared_ptr<MovesView> moves{};  // made when first drawn
    Gesture gesture{};

    // Caches.
    ClipLooks looks{};
    ComparedLooks comparedLooks{};
    FrameSummary selected{};
    HitSummary hit{};
    std::pair<int, bool> hasHits{-1, false};  // the project, at that revision
};

// What every part of the window draws from. It changes nothing but through `act`.
struct Window {
    Ui& ui;
    const Editor& editor;
    Intents act;
};

// The same, with a project on show.
struct Scene : Window {
    const Tab& tab;
    const EditSession& session;  // the tab's
    TabView& view;

    const Document& doc() const { return session.doc(); }
    const edit::Selection& selection() const { return session.selection(); }
    FrameSource source() const { return {session.doc(), tab.art}; }
    const ClipLook& look(const Clip& clip) const { return view.looks.of(session, clip); }
    std::string time(Ticks ticks) const {
        return formatDuration(ticks, editor.preferences.unit, doc().gameRate);
    }
};

}  // namespace flipsheet::ui
