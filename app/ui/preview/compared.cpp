#include "app/ui/preview/compared.hpp"

#include <fmt/core.h>

#include "app/ui/held_looks.hpp"
#include "app/ui/preview/travel.hpp"

namespace flipsheet::ui {
namespace {

struct ComparedPose {
    const Clip* clip = nullptr;
    int index = 0;
    Vec2 travel{};
};

// What playing from `first` has come to.
ComparedPose comparedPoseAt(const Scene& scene, const Clip& first, Ticks time) {
    constexpr int kLongestChain = 256;
    const Document& version = scene.session.compared();
    ComparedPose pose{&first};
    for (int link = 0;; ++link) {
        const ClipLook& look = scene.view.comparedLooks.of(version, *pose.clip);
        pose.index = look.schedule.frameAt(time);
        if (scene.editor.workspace.overlays.motion) pose.travel = pose.travel + travelAt(look, time);
        if (time < look.schedule.length() || link == kLongestChain) return pose;
        const Clip* next = version.clipNamed(pose.clip->next);
        if (next == nullptr || next->frames.empty()) return pose;
        time -= look.schedule.length();
        pose.clip = next;
    }
}

}  // namespace

void drawComparedVersion(const Scene& scene, const Canvas& canvas, const Rect& content, double shift) {
    Ui& ui = scene.ui;
    const Document& compared = scene.session.compared();
    const std::string_view title = scene.session.comparedTitle();
    const Clip* clip = compared.clip(scene.selection().clip);
    const Area now = canvas.toScreen(content);
    const Area then = now.moved({shift * canvas.unit(), 0});
    const auto caption = [&](std::string_view name, const Area& over, const std::string& text, Rgba color) {
        const double width = ui.textWidth(text, Font::Small) + 8;
        const double between = (now.centre().x + then.centre().x) / 2, centred = over.centre().x - width / 2;
        const double left =
            &over == &now ? std::max(centred, between + 2) : std::min(centred, between - 2 - width);
        // Below the length of the path, if there is one.
        const double gap = scene.look(*scene.session.clip()).path.empty() ? 6 : 28;
        ui.record(name,
                  badge(ui, {left, std::min(over.bottom() + gap, canvas.area().bottom() - 52)}, text,
                        ui.theme.panel, color),
                  text);
    };
    caption("Now", now, "Now: " + scene.time(scene.look(*scene.session.clip()).schedule.firstRunLength()),
            ui.theme.accent);
    if (clip == nullptr || clip->frames.empty())
        return caption(title, then, scene.session.pin() ? "Not in the pinned version" : "Not saved yet",
                       ui.theme.dim);
    const auto [shown, index, travel] = comparedPoseAt(scene, *clip, scene.session.transport.runTime());
    {
        const Ui::Scope version(ui, title);
        drawHolding(scene, compared, shown->frames[index], holderOf(*shown, shown->frames[index]),
                    canvas.toScreen(Vec2{shift, 0} + travel), canvas.unit());
    }
    caption(title, then,
            fmt::format("{}: {}", title,
                        scene.time(scene.view.comparedLooks.of(compared, *clip).schedule.firstRunLength())),
            ui.theme.text);
    ui.record(fmt::format("{} position", title), then.moved(travel * canvas.unit()),
              fmt::format("{} / {}", index + 1, shown->frames.size()));
}

}  // namespace flipsheet::ui
