#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/timeline/time_axis.hpp"
#include "app/ui/timeline/waveforms.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kTimelineMargin = 14;
// Room to drag the last frame longer.
constexpr double kRoomAtEnd = 90;
constexpr double kWidestFittedFrame = 150;

void fitTimeline(const Scene& scene, const Clip& clip, double width, Zoom request) {
    TimelineView& view = scene.view.timeline;
    const ClipLook& look = scene.look(clip);
    const double seconds = std::max(toSeconds(look.starts.back()), 0.01);
    const double room = std::max(width - kTimelineMargin - kRoomAtEnd -
                                     static_cast<double>(look.unshown.size()) * TimeAxis::kUnshownWidth,
                                 100.0);
    const double fitting =
        std::min(room, static_cast<double>(clip.frames.size()) * kWidestFittedFrame) / seconds;
    const bool isOtherClip = std::exchange(view.fittedClip, clip.id) != clip.id;
    const bool isOtherWidth = std::exchange(view.fittedWidth, width) != width;
    // A fitted timeline keeps its scale through edits, so that a longer frame looks longer.
    const bool isOutgrown = view.pixelsPerSecond * seconds > room + kRoomAtEnd - kTimelineMargin ||
                            view.pixelsPerSecond < fitting / 3;
    if (!isOtherClip && request != Zoom::Fit &&
        !(view.fits && !scene.ui.isDragging() && (isOtherWidth || isOutgrown)))
        return;
    view.fits = true;
    view.pixelsPerSecond = fitting;
    view.scroll = 0;
}

void zoomTimeline(const Scene& scene, const ClipLook& look, const Area& area, Zoom request) {
    Ui& ui = scene.ui;
    TimelineView& view = scene.view.timeline;
    const bool isPointedAt = ui.isPointerIn(area);
    const Vec2 wheel = isPointedAt ? std::exchange(ui.input.wheel, {}) : Vec2{};
    const bool scrolls = ui.input.modifiers.shift || ui.input.wheelSource == kit::WheelSource::Swipe;
    view.scroll += (wheel.x - (scrolls ? wheel.y : 0)) * 60;
    const double notches = (scrolls ? 0 : wheel.y) + (request == Zoom::In    ? 2
                                                      : request == Zoom::Out ? -2
                                                                             : 0);
    if (notches == 0) return;
    const TimeAxis before(look, area.x + kTimelineMargin - view.scroll, view.pixelsPerSecond);
    const double x =
        isPointedAt ? ui.pointer().x
                    : std::clamp(before.xOf(scene.session.transport.authoredTime()), area.x, area.right());
    const Ticks time = before.timeAt(x);
    view.pixelsPerSecond = std::clamp(view.pixelsPerSecond * std::pow(1.25, notches),
                                      40 / std::max(toSeconds(look.starts.back()), 0.01), 60'000.0);
    view.fits = false;
    view.scroll = TimeAxis(look, area.x + kTimelineMargin, view.pixelsPerSecond).xOf(time) - x;
}

void scrollTimeline(const Scene& scene, const ClipLook& look, const Area& area, const Area& track) {
    Ui& ui = scene.ui;
    TimelineView& view = scene.view.timeline;
    const TimeAxis unscrolled(look, kTimelineMargin, view.pixelsPerSecond);
    const double length = unscrolled.edge(unscrolled.frameCount()) + (view.fits ? 0 : kRoomAtEnd);
    const double spare = std::max(length - area.w, 0.0);

    const int frame = scene.session.transport.frameIndex();
    const bool hasStepped = std::exchange(view.followedFrame, frame) != frame &&
                            !scene.session.transport.playing() && !ui.isDragging();
    if (hasStepped)
        view.scroll = std::min(std::max(view.scroll, unscrolled.edge(frame + 1) + kTimelineMargin - area.w),
                               unscrolled.edge(frame) - kTimelineMargin);
    const Touch pan = ui.touch("Pan", area, {.cursor = Cursor::Move, .button = Button::Middle});
    const Touch bar = spare > 0 ? ui.touch("Scroll bar", track) : Touch{};
    if (pan.pressed || bar.pressed) ui.valueAtPress = view.scroll;
    const double thumb = std::max(track.w * area.w / length, 30.0);
    if (pan.dragging) view.scroll = ui.valueAtPress - pan.delta.x;
    if (bar.dragging) view.scroll = ui.valueAtPress + bar.delta.x * spare / std::max(track.w - thumb, 1.0);
    // A clip that shrinks during a drag must not slide from under the pointer.
    if (!ui.isDragging() || pan.held || bar.held)
        view.scroll = std::round(std::clamp(view.scroll, 0.0, spare));
    if (spare > 0)
        ui.fill({track.x + (track.w - thumb) * std::min(view.scroll / spare, 1.0), track.y + 2, thumb, 4},
                faded(ui.theme.dim, bar.hovered || bar.held ? 0.7 : 0.35), 2);
}

}  // namespace

double timelineGrowth(const Scene& scene) {
    TimelineView& view = scene.view.timeline;
    if (const Clip* clip = scene.session.clip()) {
        const double wanted = spanLanesHeight(scene.look(*clip));
        if (wanted > view.growth) view.grownFor = clip->id;
        if (view.grownFor == clip->id) view.growth = wanted;
    }
    return view.growth + eventLaneHeight(scene) - kEventRowHeight;
}

void drawTimeline(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Timeline");
    const Zoom request = drawTransport(scene, beginPane(scene, editor::Pane::Timeline, area, 42));
    const Clip* clip = scene.session.clip();
    if (clip == nullptr || clip->frames.empty())
        return emptyHint(ui, area, Icon::None, "A clip's frames lie here, each as wide as it lasts.");

    const Painter::Clipping clipping(ui, area);
    const ClipLook& look = scene.look(*clip);
    fitTimeline(scene, *clip, area.w, request);
    zoomTimeline(scene, look, area, request);
    Area lanes = area;
    scrollTimeline(scene, look, area, lanes.takeBottom(8).inset(4, 0));
    const TimeAxis axis(look, area.x + kTimelineMargin - scene.view.timeline.scroll,
                        scene.view.timeline.pixelsPerSecond);
    const Area ruler = lanes.takeTop(22, 3);
    const Area events = lanes.takeBottom(eventLaneHeight(scene), 3);
    const Area spans = lanes.takeBottom(std::min(spanLanesHeight(look), lanes.h / 2));
    if (look.phases) drawPhases(scene, axis, lanes.takeTop(16, 3));
    const std::vector<HitBar> hits = useHitBars(scene, axis, lanes);
    drawFrameLane(scene, axis, lanes);
    drawHitBars(ui, hits);
    drawSpanLanes(scene, axis, spans);
    drawEventLane(scene, axis, events);
    drawRuler(scene, axis, ruler);

    const editor::Transport& transport = scene.session.transport;
    const int frame = transport.frameIndex();
    const double x =
        std::round(std::clamp(axis.xOf(transport.authoredTime()), axis.edge(frame), axis.edge(frame + 1)));
    ui.record("Playhead", {x - 1, ruler.y, 2, ruler.h});
    ui.fill({x - 1, ruler.bottom() - 4, 2, area.bottom() - ruler.bottom() - 4}, ui.theme.text);
    ui.polygon({{x - 6, ruler.bottom() - 9}, {x + 6, ruler.bottom() - 9}, {x, ruler.bottom()}},
               ui.theme.text);
}

}  // namespace flipsheet::ui
