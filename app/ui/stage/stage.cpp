#include <fmt/core.h>

#include "app/editor/actions/staging.hpp"
#include "app/editor/stage/guesses.hpp"
#include "app/editor/stage/poses.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/held_looks.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/stage/driving.hpp"
#include "app/ui/stage/hit_readout.hpp"
#include "app/ui/stage/strip.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

using editor::StagePose;

// The character and a dummy that stands near, with room for knock-back and, above them, for the readout.
// Empty without such a dummy.
Rect fightContent(const Scene& scene) {
    const editor::Simulation& present = scene.tab.stage.present();
    const Clip* own = editor::clipOfAction(scene.doc(), present.clips().idle());
    const Clip* other =
        present.dummy() != nullptr ? scene.doc().clip(present.dummy()->placed().clip) : nullptr;
    if (own == nullptr || other == nullptr || !scene.doc().stage->showsCharacter) return {};
    const Rect art = unite(scene.look(*own).art, scene.look(*other).art);
    const Point at = present.dummy()->placed().position;
    if (std::max(std::abs(at.x), std::abs(at.y)) > 4 * std::max(art.w, art.h)) return {};
    const Rect both = unite(art, art.moved({at.x * 3 / 2, at.y}));
    return unite(both, both.moved({0, -art.h})).grown(scene.tab.stage.compared() != nullptr ? 0 : art.w / 2);
}

Rect stageContent(const Scene& scene, const std::vector<StagePose>& poses) {
    if (const Rect fight = fightContent(scene); !fight.empty()) return fight;
    const Stage& stage = scene.doc().stage;
    Rect content;
    for (const StagePose& pose : poses) {
        const Clip* clip = scene.doc().clip(pose.instance >= 0 ? stage.instances[pose.instance].clip
                                                               : scene.doc().clips.front()->id);
        if (clip == nullptr || stage.showsCharacter != (pose.instance == StagePose::kCharacter)) continue;
        const Rect canvas = scene.look(*clip).canvas;
        content =
            unite(content, stage.showsCharacter ? canvas.grown(std::max(canvas.w, canvas.h) * 5 / 8)
                                                : canvas.moved(stage.instances[pose.instance].position));
    }
    const ImageRef& backdrop = scene.tab.findings.backdrop;
    if (backdrop && !stage.showsCharacter)
        content = unite(content, backdrop->bounds().moved({-backdrop->width() / 2, -backdrop->height() / 2}));
    return content.empty() ? Rect{-64, -64, 128, 128} : content;
}

void drawGround(const Scene& scene, const Canvas& canvas, Vec2 origin) {
    Ui& ui = scene.ui;
    const Stage& stage = scene.doc().stage;
    const Area& area = canvas.area();
    ui.fill(area, stage.color);
    if (const ImageRef& backdrop = scene.tab.findings.backdrop) {
        const Rect placed = backdrop->bounds().moved({-backdrop->width() / 2, -backdrop->height() / 2});
        ui.picture(backdrop, backdrop->bounds(),
                   canvas.toScreen(placed).moved(origin - canvas.toScreen(Vec2{})));
    }
    const double pitch = stage.gridSize * canvas.unit();
    if (pitch < 5) return;
    const Rgba color = faded(stage.color.r + stage.color.g + stage.color.b > 450 ? kBlack : kWhite, 0.11);
    for (auto line = std::llround((area.x - origin.x) / pitch);
         origin.x + static_cast<double>(line) * pitch < area.right(); ++line)
        ui.fill({origin.x + static_cast<double>(line) * pitch, area.y, ui.pixel(), area.h}, color);
    for (auto line = std::llround((area.y - origin.y) / pitch);
         origin.y + static_cast<double>(line) * pitch < area.bottom(); ++line)
        ui.fill({area.x, origin.y + static_cast<double>(line) * pitch, area.w, ui.pixel()}, color);
}

// Gives the area of its art.
Area drawPose(const Scene& scene, const Canvas& canvas, const Document& doc, const StagePose& pose, Vec2 at) {
    Ui& ui = scene.ui;
    const Vec2 shift = at - canvas.toScreen(Vec2{});
    const auto isLit = [&](int box) {
        return std::count(pose.litBoxes.begin(), pose.litBoxes.end(), box) > 0;
    };
    const bool isStruck = std::any_of(pose.litBoxes.begin(), pose.litBoxes.end(),
                                      [&](int box) { return pose.frame->boxes[box].kind == "hurt"; });
    const Frame& authored = pose.clip->frames[pose.frameIndex];
    drawHolding(scene, doc, pose.frame, holderOf(*pose.clip, authored, pose.frame->flipX != authored.flipX),
                at, canvas.unit(), isStruck ? rgb(0xff8080) : kWhite);
    for (int index = 0; index < std::ssize(pose.frame->boxes); ++index) {
        const Box& box = pose.frame->boxes[index];
        const Area area = canvas.toScreen(box.rect).moved(shift);
        if (scene.editor.workspace.overlays.markers || isLit(index)) drawBox(ui, box, area, isLit(index));
        if (!isLit(index) || box.kind != "hit") continue;
        ui.outline(area.inset(-2), kWhite, 0, 2);
        ui.record("Hit", area, box.name);
    }
    const Area art = canvas.toScreen(artOf(doc, pose.frame)).moved(shift);
    if (!ui.recordsWidgets) return art;
    const Ui::Scope scope(ui,
                          pose.instance >= 0 ? fmt::format("Instance {}", pose.instance + 1) : "Character");
    ui.record("", art, pose.clip->name);
    ui.record("Frame", art, std::to_string(pose.frameIndex + 1));
    ui.record("Position", areaAround(canvas.toScreen(Vec2{}) + shift, 2),
              formatNumber(pose.position.x, 0) + " " + formatNumber(pose.position.y, 0));
    return art;
}

void touchInstances(const Scene& scene, const Canvas& canvas, int pointedAt) {
    Ui& ui = scene.ui;
    const Touch touch =
        ui.touch("Canvas", canvas.area(), {.cursor = pointedAt >= 0 ? Cursor::Hand : Cursor::Arrow});
    if (touch.hovered)
        ui.hint = pointedAt >= 0 ? "Click to play its click clip; on a board, then click a neighbour to swap "
                                   "them. Drag to move it"
                                 : "Click here, then drive with the arrows or WASD. The wheel zooms";
    if (touch.pressed) scene.view.gesture.instanceAtPress = pointedAt;
    const int instance = scene.view.gesture.instanceAtPress;
    if (touch.pressed)
        scene.act([instance](Editor& editor, Tab& tab) {
            tab.session.selectedInstance = instance;
            editor.workspace.panes.inspector = editor::InspectorTab::Stage;
        });
    if (touch.clicked) scene.act([instance](Editor&, Tab& tab) { tab.stage.click(instance); });
    if (touch.drag && instance >= 0)
        scene.act.edit("Move on Stage", *touch.drag,
                       [instance, by = canvas.distance(touch.delta)](const Document& doc) {
                           return editor::moveInstances(doc, editor::withItsBoard(doc.stage, instance), by);
                       });
}

// Gives the instance under the pointer, or -1.
int drawFigures(const Scene& scene, const Canvas& canvas, const editor::Simulation& simulation,
                const std::vector<StagePose>& poses) {
    Ui& ui = scene.ui;
    // The camera follows the character by moving everything else, in whole pixels of the screen.
    const auto onScreen = [&](Vec2 position) {
        const Vec2 pixels = position * (canvas.unit() * ui.scale());
        return Vec2{std::round(pixels.x), std::round(pixels.y)} * ui.pixel();
    };
    const Vec2 origin =
        canvas.toScreen(Vec2{}) -
        onScreen(scene.doc().stage->showsCharacter ? simulation.character().position() : Vec2{});
    drawGround(scene, canvas, origin);
    int pointedAt = -1;
    for (const StagePose& pose : poses) {
        const Area art =
            drawPose(scene, canvas, simulation.clips().doc(), pose, origin + onScreen(pose.position));
        if (pose.instance < 0 || &simulation != &scene.tab.stage.present()) continue;
        if (art.inset(-3).contains(ui.pointer())) pointedAt = pose.instance;
        const bool isDummy = simulation.instances()[pose.instance].placed().isDummy;
        const Area mark = isDummy ? art.inset(-2)
                                  : canvas.toScreen(scene.look(*pose.clip).art)
                                        .moved(origin + onScreen(pose.position) - canvas.toScreen(Vec2{}))
                                        .inset(-2);
        if (pose.instance == simulation.awaitingNeighbour())
            ui.outline(mark, kWhite, kRadius, 2);
        else if (pose.instance == scene.session.selectedInstance)
            ui.dashedOutline(mark, faded(kWhite, 0.7));
    }
    return pointedAt;
}

void drawVersion(Ui& ui, const Area& view, std::string_view title, Rgba color) {
    Area pill = view.inset(kGap).takeBottom(24).takeLeft(ui.textWidth(title, Font::Small) + 18);
    if (view.w < 160) pill.y -= 28;  // over the zoom control
    ui.fill(pill, faded(ui.theme.panel, 0.92), kRadius);
    label(ui, "Version", pill, title, {color, Font::Small, Align::Centre});
}

// Under the line that tells of the keys.
Area readoutArea(const Area& view) {
    Area area = view.inset(kGap);
    area.takeTop(28);
    return area;
}

}  // namespace

void drawStage(const Scene& scene, const Area& area) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Stage");
    const editor::StagePlay& play = scene.tab.stage;
    if (scene.doc().clips.empty())
        return emptyHint(ui, area, Icon::Stage, "Once there are clips, you can walk them round this stage.");
    driveCharacter(scene);
    if (play.doc() != scene.doc()) return ui.queue.holdForAFrame();

    Area view = area;
    drawPhaseStrip(scene, view);
    const editor::Simulation* compared = play.compared();
    const std::vector<StagePose> poses = editor::posesOf(play.present());
    const Rect content = stageContent(scene, poses);
    const Area own = compared != nullptr ? view.column(1, 2, 2) : view;
    const ZoomControl zoom(scene, editor::Pane::Preview, own);
    {
        const Canvas canvas(ui, scene.view.stageCamera, own, content, zoom.request());
        touchInstances(scene, canvas, drawFigures(scene, canvas, play.present(), poses));
        drawHitReadout(ui, play.present(), readoutArea(own));
        if (compared != nullptr) drawVersion(ui, own, "Now", ui.theme.accent);
        zoom.draw(scene.view.stageCamera);
    }
    if (compared != nullptr) {
        const Ui::Scope inner(ui, "Compared");
        const Area other = view.column(0, 2, 2);
        // Both halves zoom and pan one camera, but only the present one fits it.
        Camera& camera = scene.view.stageCamera;
        const Camera before = camera;
        camera.fits = false;
        const Canvas canvas(ui, camera, other, content, Zoom::None);
        camera.fits = before.fits && camera.zoom == before.zoom && camera.centre == before.centre;
        drawFigures(scene, canvas, *compared, editor::posesOf(*compared));
        drawHitReadout(ui, *compared, readoutArea(other));
        drawVersion(ui, other, scene.session.comparedTitle(), ui.theme.text);
    }
    drawDrivingHint(scene, view);
}

}  // namespace flipsheet::ui
