#include <fmt/core.h>

#include "app/ui/command_widgets.hpp"
#include "app/ui/held_looks.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/preview/compared.hpp"
#include "app/ui/preview/travel.hpp"
#include "app/ui/variants/variant_panes.hpp"

namespace flipsheet::ui {
namespace {

// The view holds still through small edits, or a nudge would seem to move everything but the picture.
Rect contentToFit(const Scene& scene, const Clip& clip, Zoom request) {
    const Rect canvas = unite(unite(reachOf(scene, clip), heldReach(scene, clip)), {-1, -1, 2, 2});
    Rect& content = scene.view.preview.content;
    const bool isOtherClip = std::exchange(scene.view.preview.clip, clip.id) != clip.id;
    // A lunge must stay in sight to its end.
    const int slack = scene.look(clip).path.empty() ? std::max(content.w, content.h) / 3 : 2;
    const bool isOutgrown = !content.grown(slack).contains(canvas) || canvas.area() * 3 < content.area();
    if (isOtherClip || request == Zoom::Fit || (isOutgrown && !scene.ui.isDragging())) content = canvas;
    return content;
}

void drawOnionSkin(const Scene& scene, const Canvas& canvas, const Clip& clip, int index) {
    const int count = static_cast<int>(clip.frames.size());
    for (const int by : {-1, 1}) {
        const int other = (index + by + count) % count;
        if (other == index || (clip.playback.mode != Mode::Loop && other != index + by)) continue;
        drawFrame(scene.ui, scene.source(), clip.frames[other],
                  canvas.toScreen(travelBefore(scene, clip, other) - shownTravel(scene)), canvas.unit(),
                  faded(by < 0 ? rgb(0xff7070) : rgb(0x70b8ff), 0.45));
        scene.ui.record(by < 0 ? "Onion before" : "Onion after", canvas.area(), std::to_string(other + 1));
    }
}

void drawGhost(const Scene& scene, const Canvas& canvas) {
    const Clip* ghost = scene.doc().clip(scene.tab.ghost);
    if (ghost == nullptr || ghost->id == scene.selection().clip || ghost->frames.empty()) return;
    const Frame& frame = ghost->frames[editor::frameWhenRepeating(scene.look(*ghost).schedule,
                                                                  scene.session.transport.playedTime())];
    drawFrame(scene.ui, scene.source(), frame, canvas.toScreen(Vec2{}), canvas.unit(),
              faded(rgb(0xc8d8ff), 0.4));
    scene.ui.record("Ghost", canvas.toScreen(artOf(scene.doc(), frame)), ghost->name);
}

// The path of the art's middle about the origin. Jitter shows as a zigzag.
void drawTrace(const Scene& scene, const Canvas& canvas, const Clip& clip, int shown) {
    constexpr int kReach = 60;
    Ui& ui = scene.ui;
    const auto middle = [&](int index) {
        return canvas.toScreen(artOf(scene.doc(), clip.frames[index])).centre();
    };
    const int first = std::max(shown - kReach, 0);
    const int end = std::min(shown + kReach, static_cast<int>(clip.frames.size()));
    for (int index = first + 1; index < end; ++index) {
        ui.line(middle(index - 1), middle(index), faded(kBlack, 0.6), 3.5);
        ui.line(middle(index - 1), middle(index), kWhite, 1.5);
    }
    for (int index = first; index < end; ++index) ui.disc(middle(index), 2.5, kWhite);
    ui.disc(middle(shown), 5.5, kBlack);
    ui.disc(middle(shown), 4, kDarkTheme.accent);
    ui.record("Trace", areaAround(middle(shown), 8));
}

void drawReadouts(const Scene& scene, const Area& area, const Clip& shown, int index) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    Area top = area.inset(kGap).takeTop(24);
    const std::string position = fmt::format("{} / {}", index + 1, shown.frames.size());
    const double positionWidth =
        ui.textWidth(fmt::format("{0} / {0}", std::string(std::to_string(shown.frames.size()).size(), '0')));
    Area pill = top.takeLeft(std::min(ui.textWidth(shown.name), top.w / 2) + positionWidth + 28);
    ui.fill(pill, faded(theme.panel, 0.92), kRadius);
    pill = pill.inset(kGap, 0);
    label(ui, "Position", pill.takeRight(positionWidth + 2, kGap), position,
          {theme.dim, Font::Body, Align::Right});
    label(ui, "Clip", pill, shown.name, {.color = theme.text, .keepsEnd = true});

    Area column = area.inset(kGap);
    for (const editor::Transport::FiredEvent& event : scene.session.transport.firedEvents()) {
        const double glow = 1 - toSeconds(event.age) / 0.7;
        Area flash = column.takeTop(24, 4).takeRight(std::min(ui.textWidth(event.name) + 34, top.w - kGap));
        ui.record("Event", flash, event.name);
        ui.fill(flash, faded(theme.accent, glow), kRadius);
        ui.icon(flash.takeLeft(24), Icon::Event, faded(theme.onAccent, glow + 0.2), Font::SmallIcon);
        ui.text(flash, event.name, {faded(theme.onAccent, glow + 0.2)});
    }
}

}  // namespace

void drawPreview(const Scene& scene, const Area& area) {
    Ui& ui = scene.ui;
    const editor::Workspace& workspace = scene.editor.workspace;
    const editor::Transport& transport = scene.session.transport;
    const Clip* clip = scene.session.clip();
    if (clip == nullptr)
        return emptyHint(ui, area, Icon::Play,
                         "The selected clip plays here, exactly as it will in the game.");
    if (clip->frames.empty())
        return emptyHint(ui, area, Icon::Append,
                         "This clip has no frames. Pick some on the sheet and press Shift+A.");
    const Clip& shown = *scene.doc().clip(transport.shownClip());
    const int index = transport.shownFrame();

    const ZoomControl zoom(scene, editor::Pane::Preview, area);
    const Rect content = contentToFit(scene, *clip, zoom.request());
    const int shift = -(content.w + 2);
    Canvas canvas(ui, scene.view.preview.camera, area,
                  workspace.overlays.compares ? unite(content, content.moved({shift, 0})) : content,
                  zoom.request());
    drawBackdrop(scene, area);
    drawGhost(scene, canvas);
    if (workspace.overlays.compares) drawComparedVersion(scene, canvas, content, shift);
    canvas.shift(shownTravel(scene));
    ui.outline(canvas.toScreen(scene.look(*clip).canvas), faded(ui.theme.text, 0.12));
    if (workspace.overlays.onionSkin) drawOnionSkin(scene, canvas, shown, index);
    drawHolding(scene, scene.doc(), shown.frames[index], holderOf(shown, shown.frames[index]),
                canvas.toScreen(Vec2{}), canvas.unit());
    if (workspace.overlays.trace) drawTrace(scene, canvas, shown, index);
    if (!pickColorOnFrame(scene, canvas, shown.frames[index]))
        usePreviewTool(scene, canvas, shown.frames[index]);
    drawReadouts(scene, area, shown, index);
    zoom.draw(scene.view.preview.camera);
}

}  // namespace flipsheet::ui
