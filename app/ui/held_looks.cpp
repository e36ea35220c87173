#include "app/ui/held_looks.hpp"

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <span>

#include "app/editor/attachments/attached_loading.hpp"
#include "core/base/angles.hpp"

namespace flipsheet::ui {
namespace {

struct HeldClip {
    FrameSource source;
    const Clip& clip;
};

std::optional<HeldClip> heldOn(const Scene& scene, const Document& doc, const std::string& point,
                               Facing facing) {
    const Attachment* attachment = attachmentOn(doc, point);
    if (attachment == nullptr) return {};
    const editor::AttachedProject* other = editor::attachedProject(scene.tab, attachment->project);
    if (other == nullptr && !attachment->project.empty()) return {};
    const FrameSource source =
        other != nullptr ? FrameSource{other->file.doc, other->art} : FrameSource{doc, scene.tab.art};
    const Clip* clip = clipToHold(source.doc, attachment->clip, facing);
    if (clip == nullptr || clip->frames.empty()) return {};
    return HeldClip{source, *clip};
}

// Around a rectangle that is turned about 0, 0.
Rect turnedBounds(const Rect& rect, double angle) {
    Rect bounds;
    for (const int x : {rect.x, rect.right()})
        for (const int y : {rect.y, rect.bottom()}) {
            const Vec2 corner = rotated(toVec2({x, y}), angle);
            bounds = unite(bounds, {static_cast<int>(std::lround(corner.x)),
                                    static_cast<int>(std::lround(corner.y)), 1, 1});
        }
    return {bounds.x, bounds.y, bounds.w - 1, bounds.h - 1};
}

void drawHeld(const Scene& scene, const HeldClip& held, const NamedPoint& point, const Holder& holder,
              Vec2 at, double unit, Rgba tint) {
    Ui& ui = scene.ui;
    const int index = editor::frameWhenRepeating(scheduleOf(held.clip), scene.session.transport.clock());
    if (index < 0) return;
    const Frame frame = asHeld(held.clip, held.clip.frames[index], holder);
    drawFrame(ui, held.source, frame, at, unit, tint, point.angle);
    if (!ui.recordsWidgets) return;
    const Rect art = turnedBounds(artOf(held.source.doc, frame), point.angle);
    ui.record("Held by " + point.name, {at.x + art.x * unit, at.y + art.y * unit, art.w * unit, art.h * unit},
              fmt::format("{} {}{}", held.clip.name, index + 1, point.behind ? ", behind" : ""));
}

}  // namespace

void drawHolding(const Scene& scene, const Document& doc, const Frame& frame, const Holder& holder, Vec2 at,
                 double unit, Rgba tint) {
    const auto drawSide = [&](bool behind) {
        for (const NamedPoint& point : frame.points)
            if (const auto held =
                    point.behind == behind ? heldOn(scene, doc, point.name, holder.facing) : std::nullopt)
                drawHeld(scene, *held, point, holder, at + toVec2(point.at) * unit, unit, tint);
    };
    drawSide(true);
    drawFrame(scene.ui, {doc, scene.tab.art}, frame, at, unit, tint);
    drawSide(false);
}

Rect heldReach(const Scene& scene, const Clip& clip) {
    // This runs whenever the window is drawn, so of a very long clip only the start is looked at.
    constexpr std::size_t kMostFrames = 32;
    const auto startOf = [](const Clip& whole) {
        return std::span(whole.frames).first(std::min(whole.frames.size(), std::size_t{kMostFrames}));
    };
    Rect reach;
    for (const Attachment& attachment : scene.doc().attachments) {
        const std::optional<HeldClip> held = heldOn(scene, scene.doc(), attachment.point, clip.facing);
        if (!held) continue;
        for (const Frame& frame : startOf(clip)) {
            const auto point = std::ranges::find(frame.points, attachment.point, &NamedPoint::name);
            if (point == frame.points.end()) continue;
            Rect art;
            for (const Frame& own : startOf(held->clip))
                art = unite(art, artOf(held->source.doc, asHeld(held->clip, own, holderOf(clip, frame))));
            reach = unite(reach, turnedBounds(art, point->angle).moved(point->at));
        }
    }
    return reach;
}

}  // namespace flipsheet::ui
