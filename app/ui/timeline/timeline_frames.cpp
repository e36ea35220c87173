#include <fmt/core.h>

#include <unordered_set>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/span_editing.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/fight_looks.hpp"
#include "app/ui/timeline/time_axis.hpp"
#include "core/base/limits.hpp"
#include "core/edit/frames.hpp"

namespace flipsheet::ui {
namespace {

// Narrower frames are drawn several as one, and have no edge to drag.
constexpr double kNarrowestCell = 5;

using FrameSet = std::unordered_set<FrameId>;

// The frames that take a dragged edge's change: all that are selected, if its own is among them.
Document retimed(Document doc, ClipId clipId, FrameId dragged, const std::vector<FrameId>& selected, Ticks by,
                 Ticks snap, bool trades) {
    const Clip& clip = *doc.clip(clipId);
    const int index = indexOf(clip, dragged);
    const auto resized = [&](Ticks duration, Ticks change) {
        return std::clamp(edit::snapped(duration + change, snap), std::min(snap, duration), kMaxDuration);
    };
    if (trades) return edit::tradeTime(doc, clipId, dragged, resized(clip.frames[index]->duration, by));
    const bool isSelected = std::find(selected.begin(), selected.end(), dragged) != selected.end();
    const edit::FrameSelection frames{{clipId}, isSelected ? selected : std::vector{dragged}};
    const std::vector<int> indexes = edit::selectedIndexes(clip, frames);
    const Ticks each = by / (std::upper_bound(indexes.begin(), indexes.end(), index) - indexes.begin());
    return edit::updateFrames(
        doc, frames, [&](Frame& frame) { retime(frame, resized(frame.duration, each), doc.gameRate); });
}

void dragEdge(const Scene& scene, const TimeAxis& axis, const Area& lane, int index,
              const FrameSet& selected) {
    Ui& ui = scene.ui;
    const Frame& frame = scene.session.clip()->frames[index];
    const Area cell = axis.cell(lane, index);
    const Area grip{cell.right() - std::min(cell.w / 3, 5.0), lane.y, 2 * std::min(cell.w / 3, 5.0), lane.h};
    const Touch touch = ui.touch("End", grip, {.cursor = Cursor::ResizeX});
    if (!touch.hovered && !touch.held && !touch.drag) return;
    scene.view.timeline.draggedFrame = frame.id;
    ui.hint = ui.keyboard.reworded(
        "Drag to retime and push later frames. Shift trades time with the next frame; Ctrl snaps finely");
    if (touch.pressed && !selected.contains(frame.id))
        scene.act([index](Editor& editor, Tab& tab) {
            editor::pickFrame(editor.workspace.panes, tab.session, index);
        });
    if (!touch.drag) return;
    const Modifiers modifiers = ui.input.modifiers;
    const bool isCoarse = scene.editor.preferences.unit == TimeUnit::Milliseconds && !modifiers.ctrl;
    scene.act.edit(
        modifiers.shift ? "Trade Time" : "Set Duration", *touch.drag,
        [selection = scene.selection(), id = frame.id, by = axis.lasting(touch.delta.x),
         snap = editor::timeSnap(scene.editor.preferences.unit, scene.session.doc()) * (isCoarse ? 10 : 1),
         modifiers](Document doc) {
            return retimed(std::move(doc), selection.clip, id, selection.frames, by, snap, modifiers.shift);
        });
}

void drawCell(const Scene& scene, const Clip& clip, int index, const Area& cell, bool isSelected,
              double widestNumber) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    const Frame& frame = clip.frames[index];
    const Area card = cell.inset(1, 0);
    const bool isShown = index == scene.session.transport.frameIndex();
    const Rgba ground = mixed(theme.raised, theme.text, isShown ? 0.1 : 0);
    ui.fill(
        card,
        faded(isSelected ? mixed(ground, theme.accent, 0.2) : ground, frame.duration == Ticks{0} ? 0.45 : 1),
        card.w > 12 ? 4 : 0);
    if (card.w < 14) return;

    // A long frame shows its picture in whatever part of it is in view.
    Area inside = intersect(card, ui.visibleArea().inset(-std::min(card.w, 40.0), 0)).inset(3, 2);
    Area caption = inside.takeBottom(15).inset(2, 0);
    if (const Rgba behind = behindArt(theme, ground); behind != ground) ui.fill(inside, behind, 3);
    drawThumbnail(ui, scene.source(), frame, scene.look(clip).art, inside);
    const std::string number = std::to_string(index + 1);
    const std::string duration = scene.time(frame.duration);
    const double numberWidth = ui.textWidth(number, Font::Small);
    // Frames of one length all show their numbers or none does, or the count would seem to stop at 9.
    if (std::max(numberWidth, widestNumber) <= caption.w)
        ui.text(caption.takeLeft(numberWidth, 5), number,
                {isSelected ? theme.accent : theme.faint, Font::Small});
    if (ui.textWidth(duration, Font::Small) <= caption.w)
        ui.text(caption, duration, {isSelected ? theme.text : theme.dim, Font::Small, Align::Right});

    if (hasHitBox(frame)) inside.takeTop(6);  // for its bar
    Area marks = inside.inset(1, 2).takeRight(6);
    for (const Box& box : frame.boxes)
        if (marks.h >= 6 && card.w >= 30) ui.fill(marks.takeTop(6, 2), colorOfKind(box.kind), 1);
    if (frame.motion != Vec2{} && card.w >= 30) {
        const Area mark = Area(inside).takeBottom(14).takeLeft(14);
        const std::string motion = motionText(frame.motion);
        ui.record(fmt::format("Frame {}/Motion", index + 1), mark, motion);
        ui.icon(mark, Icon::Motion, mixed(kMotionColor, theme.text, 0.25), Font::SmallIcon);
        if (ui.isPointerIn(mark)) ui.tooltip(mark, fmt::format("Moves the character {}", motion));
    }
    const Playback& playback = clip.playback;
    const int place = playback.reverse ? static_cast<int>(clip.frames.size()) - 1 - index : index;
    if (playback.loopStart > 0 && playback.loopStart == place && playback.mode != Mode::Once)
        ui.icon(Area(inside).takeTop(16).takeLeft(14), Icon::Flag, theme.accent, Font::SmallIcon);
    if (isSelected) ui.outline(card, theme.accent, 4, 1.5);
}

void openFrameMenu(const Scene& scene, Ticks pointed) {
    openCommandMenu(scene, {"edit.cut", "edit.copy", "edit.paste", "edit.duplicate", "edit.delete", "-",
                            "frames.retime", "frames.reverse", "play.range", "frames.loop_start",
                            "clip.split", "-", "frames.add_event", "frames.add_span"});
    const MenuItem split{.title = "Split Frame Here",
                         .run =
                             [act = scene.act, pointed] {
                                 act([pointed](Editor& editor, Tab& tab) {
                                     editor::splitFrameNear(editor.workspace.panes, editor.messages,
                                                            tab.session, pointed);
                                 });
                             },
                         .icon = Icon::Split,
                         .whyDisabled = editor::splitTimeNear(scene.session, pointed)
                                            ? ""
                                            : "Point at least a game frame from its edges"};
    scene.act.onEditor([&ui = scene.ui, split](Editor&) {
        if (ui.menu) ui.menu->items.push_back(split);
    });
}

void pickAndMove(const Scene& scene, const TimeAxis& axis, const Area& lane, const FrameSet& selected) {
    Ui& ui = scene.ui;
    const Touch touch = ui.touch("Frames", lane);
    const double x = touch.held || touch.drag || touch.clicked ? touch.from.x : ui.pointer().x;
    if (x < axis.edge(0) || x >= axis.edge(axis.frameCount())) {
        if (touch.pressed) scene.act.run(editor::commandById("edit.deselect"));
        return;
    }
    const int index = axis.frameAt(x);
    const Modifiers modifiers = ui.input.modifiers;
    const bool wasSelected = selected.contains(scene.session.clip()->frames[index]->id);
    if (touch.hovered)
        ui.hint = ui.keyboard.reworded(
            "Click to select, with Ctrl or Shift for several. Drag to reorder, or drag an edge to retime. "
            "Double-click to type a duration");
    if ((touch.pressed && (!wasSelected || modifiers != Modifiers{})) ||
        (touch.clicked && modifiers == Modifiers{}) || (touch.rightClicked && !wasSelected))
        scene.act([index, modifiers](Editor& editor, Tab& tab) {
            editor::pickFrame(editor.workspace.panes, tab.session, index, modifiers);
        });
    if (touch.doubleClicked) scene.act.run(editor::commandById("frames.duration"));
    if (touch.rightClicked) openFrameMenu(scene, axis.timeAt(x));

    const int place = axis.nearestEdge(ui.pointer().x);
    if (touch.dragging) ui.fill({axis.edge(place) - 2, lane.y - 2, 4, lane.h + 4}, ui.theme.accent, 2);
    if (touch.dropped && !selected.empty())
        scene.act.edit("Reorder Frames", Phase::Commit,
                       [frames = scene.selection().framesOrClips(), place](Document doc) {
                           return edit::moveFrames(std::move(doc), frames, place);
                       });
}

}  // namespace

void drawFrameLane(const Scene& scene, const TimeAxis& axis, const Area& lane) {
    Ui& ui = scene.ui;
    const Clip& clip = *scene.session.clip();
    const FrameSet selected(scene.selection().frames.begin(), scene.selection().frames.end());
    const int dragged = ui.isDragging() ? indexOf(clip, scene.view.timeline.draggedFrame) : -1;
    if (!ui.isDragging()) scene.view.timeline.draggedFrame = {};
    const auto touchFrame = [&](int index) {
        const Ui::Scope scope(ui, ui.recordsWidgets ? fmt::format("Frame {}", index + 1) : "",
                              static_cast<int>(clip.frames[index]->id));
        if (ui.recordsWidgets)
            ui.record("", axis.cell(lane, index), scene.time(clip.frames[index]->duration));
        dragEdge(scene, axis, lane, index, selected);
    };
    const double widestNumber = ui.textWidth(std::to_string(clip.frames.size()), Font::Small);
    for (int index = axis.frameAt(lane.x), last = axis.frameAt(lane.right()); index <= last;) {
        const Area cell = axis.cell(lane, index);
        const bool isSelected = selected.contains(clip.frames[index]->id);
        if (cell.w >= kNarrowestCell) {
            drawCell(scene, clip, index, cell, isSelected, widestNumber);
            if (index != dragged) touchFrame(index);
            ++index;
            continue;
        }
        index = std::max(axis.frameAt(cell.x + kNarrowestCell), index + 1);
        ui.fill({cell.x, cell.y, std::max(axis.edge(index) - cell.x - 1, 1.0), cell.h},
                isSelected ? ui.theme.accent : ui.theme.raised);
    }
    if (dragged >= 0) touchFrame(dragged);
    if (const int pointed = indexOf(clip, scene.view.timeline.draggedFrame); pointed >= 0)
        ui.fill({axis.edge(pointed + 1) - 1.5, lane.y, 3, lane.h}, ui.theme.accent, 1);
    pickAndMove(scene, axis, lane, selected);
}

}  // namespace flipsheet::ui
