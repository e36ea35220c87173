#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/ui/timeline/time_axis.hpp"

namespace flipsheet::ui {
namespace {

void drawEvent(const Scene& scene, const TimeAxis& axis, int index, int event, Area area) {
    Ui& ui = scene.ui;
    const Clip& clip = *scene.session.clip();
    const Frame& frame = clip.frames[index];
    const std::string& name = frame.events[event];
    const Ui::Scope scope(ui, "Event " + name, index * 1000 + event + 1);
    const Touch touch = ui.touch("", area, {.text = std::to_string(index + 1), .cursor = Cursor::Move});
    const int target = axis.frameAt(ui.pointer().x);
    if (touch.dragging) area = {axis.edge(target) + 1, area.y, ui.textWidth(name, Font::Small) + 24, area.h};
    const bool isLit = touch.hovered || touch.held || index == scene.session.transport.frameIndex();
    ui.fill(area, isLit ? ui.theme.accent : mixed(ui.theme.well, ui.theme.accent, 0.22), 4);
    if (touch.hovered) {
        ui.tooltip(area, name);
        ui.hint = "Drag the event to another frame, or double-click to rename it";
    }
    const Rgba ink = isLit ? ui.theme.onAccent : ui.theme.accent;
    ui.icon(area.takeLeft(18), Icon::Event, ink, Font::SmallIcon);
    if (area.w > 20) ui.text(area, name, {ink, Font::Small});

    if (touch.pressed)
        scene.act([index](Editor& editor, Tab& tab) {
            editor::pickFrame(editor.workspace.panes, tab.session, index);
        });
    if (touch.doubleClicked)
        scene.act.onEditor([event](Editor& editor) {
            editor::typeInto(editor.workspace, editor::InspectorTab::Frame,
                             "Event " + std::to_string(event + 1));
        });
    if (!touch.dropped || target == index) return;
    scene.act.edit("Move Event", Phase::Commit,
                   [id = clip.id, from = frame.id, event, to = clip.frames[target]->id](Document doc) {
                       return edit::moveEvent(std::move(doc), id, from, event, to);
                   });
    scene.act([target](Editor& editor, Tab& tab) {
        editor::pickFrame(editor.workspace.panes, tab.session, target);
    });
}

}  // namespace

void drawEventLane(const Scene& scene, const TimeAxis& axis, const Area& lane) {
    constexpr double kNarrowestEvent = 18;
    Ui& ui = scene.ui;
    const Clip& clip = *scene.session.clip();
    const double end = axis.edge(axis.frameCount());
    ui.fill(intersect({axis.edge(0) + 1, lane.y, end - axis.edge(0) - 2, lane.h}, lane),
            faded(ui.theme.raised, 0.35), 4);

    // From the right, so that each event knows how much room its name has.
    double limit = lane.right();
    bool hasEvents = false;
    for (int index = axis.frameAt(lane.right()), first = axis.frameAt(lane.x); index >= first; --index) {
        const std::vector<std::string>& events = clip.frames[index]->events;
        if (events.empty()) continue;
        hasEvents = true;
        Area room{axis.edge(index) + 1, lane.y, limit - axis.edge(index) - 2, lane.h};
        if (room.w < kNarrowestEvent) continue;
        limit = room.x;
        for (int event = 0; event < std::ssize(events) && room.w >= kNarrowestEvent; ++event) {
            const double share =
                std::max(room.w / static_cast<double>(std::ssize(events) - event), kNarrowestEvent);
            drawEvent(scene, axis, index, event,
                      room.takeLeft(std::min(ui.textWidth(events[event], Font::Small) + 24, share), 2));
        }
    }
    if (!hasEvents)
        ui.text({std::max(axis.edge(0), lane.x) + kGap, lane.y, 300, lane.h}, "Double-click to add an event",
                {ui.theme.faint, Font::Small});
    const Touch touch = ui.touch("Events", lane);
    if (touch.hovered) ui.hint = "Double-click under a frame to give it an event, such as a sound";
    if (!touch.doubleClicked || ui.pointer().x >= end) return;
    scene.act([index = axis.frameAt(ui.pointer().x)](Editor& editor, Tab& tab) {
        editor::pickFrame(editor.workspace.panes, tab.session, index);
        editor::addEvent(editor.workspace, tab.session);
    });
}

}  // namespace flipsheet::ui
