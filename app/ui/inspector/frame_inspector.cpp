#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/strings.hpp"
#include "core/edit/placing.hpp"

namespace flipsheet::ui {
namespace {

Change<double> editingOrigins(const Scene& scene, const edit::FrameSelection& frames, double Vec2::* axis) {
    return scene.act.editing<double>("Set Origin", [frames, axis](const Document& doc, double value) {
        return edit::changeOrigins(doc, frames, [&](const Sprite& sprite) {
            Vec2 origin = sprite.origin;
            origin.*axis = value;
            return origin;
        });
    });
}

void inspectOrigin(const Scene& scene, Form& form, const edit::FrameSelection& frames,
                   const CommonToFrames& common) {
    constexpr std::array<std::pair<std::string_view, Vec2>, 5> kAnchors{{{"Bottom centre", {0.5, 1}},
                                                                         {"Centre", {0.5, 0.5}},
                                                                         {"Top left", {0, 0}},
                                                                         {"Top centre", {0.5, 0}},
                                                                         {"Bottom left", {0, 1}}}};
    Area tools = form.heading("Position");
    const Area anchor = tools.takeRight(24).centred(24, 24);
    if (iconButton(scene.ui, "Put the Origin At", anchor, Icon::Point, true)) {
        const auto change = scene.act.editing<Vec2>("Set Origin", [frames](const Document& doc, Vec2 share) {
            return edit::anchorOrigins(doc, frames, share);
        });
        scene.ui.menu = {anchor};
        for (const auto& [title, share] : kAnchors)
            scene.ui.menu->items.push_back(choosing(std::string(title), change, share, false));
    }
    constexpr std::string_view kAbout =
        "The pivot, which the game places: in pixels from the picture's top left corner";
    form.pair("Origin",
              {.value = *common.originX,
               .change = editingOrigins(scene, frames, &Vec2::x),
               .decimals = 2,
               .prefix = "X",
               .tooltip = kAbout},
              {.value = *common.originY,
               .change = editingOrigins(scene, frames, &Vec2::y),
               .decimals = 2,
               .prefix = "Y",
               .tooltip = kAbout});
}

void inspectFlips(const Scene& scene, Form& form, const edit::FrameSelection& frames,
                  const CommonToFrames& common) {
    const Area flips = form.labelled("Flip");
    const Ui::Scope scope(scene.ui, "Flip");
    if (const auto flipped = checkbox(scene.ui, "X", flips.column(0, 2, 4), *common.flipX))
        editingFrames<bool>(scene, "Flip Frames", frames, edit::setFlipX)(*flipped, Phase::Commit);
    if (const auto flipped = checkbox(scene.ui, "Y", flips.column(1, 2, 4), *common.flipY))
        editingFrames<bool>(scene, "Flip Frames", frames, edit::setFlipY)(*flipped, Phase::Commit);
}

}  // namespace

void inspectTiming(const Scene& scene, Form& form, const edit::FrameSelection& frames) {
    const Document& doc = scene.doc();
    const TimeUnit unit = scene.editor.preferences.unit;
    const CommonToFrames& common = scene.view.selected.of(scene.session, frames);
    const std::optional<Ticks> duration = *common.duration;
    form.duration("Duration", {duration,
                               scene.act.editing<Ticks>("Set Duration",
                                                        [frames](Document edited, Ticks each) {
                                                            return edit::setDuration(std::move(edited),
                                                                                     frames, each);
                                                        }),
                               unit, doc.gameRate});
    const auto setRate = scene.act.editing<double>("Set Frame Rate", [frames](Document edited, double rate) {
        return edit::setDuration(std::move(edited), frames, gameFrames(1, rate));
    });
    form.number("Frame rate",
                {.value = duration > Ticks{0} ? std::optional(1 / toSeconds(*duration)) : std::nullopt,
                 .change = setRate,
                 .least = 0.001,
                 .most = 1000,
                 .decimals = 2,
                 .unit = " fps"});
    if (frames.frames.size() == 1) return;
    const auto fit = scene.act.editing<Ticks>(
        "Fit to Length",
        [frames, snap = editor::timeSnap(scene.editor.preferences.unit, scene.session.doc())](Document edited,
                                                                                              Ticks length) {
            return edit::fitToLength(std::move(edited), frames, length, snap);
        });
    Area row = form.labelled("Length");
    commandIcon(scene, "frames.retime", row.takeRight(kRowHeight, 4), Icon::None, true);
    durationField(scene.ui, "Length", row, {*common.length, fit, unit, doc.gameRate});
}

void inspectPlacing(const Scene& scene, Form& form, const edit::FrameSelection& frames) {
    const CommonToFrames& common = scene.view.selected.of(scene.session, frames);
    inspectOrigin(scene, form, frames, common);
    form.pair("Offset",
              {.value = *common.offsetX,
               .change = editingFrames<double>(
                   scene, "Set Offset", frames,
                   [](Frame& frame, double x) { edit::moveFrame(frame, {whole(x) - frame.offset.x, 0}); }),
               .prefix = "X"},
              {.value = *common.offsetY,
               .change = editingFrames<double>(
                   scene, "Set Offset", frames,
                   [](Frame& frame, double y) { edit::moveFrame(frame, {0, whole(y) - frame.offset.y}); }),
               .prefix = "Y"});
    inspectMotion(scene, form, frames);
    if (frames.frames.empty()) {
        Area row = form.labelled("Align by");
        commandButton(scene, "frames.align_feet", "Feet", row.takeLeft(std::floor(row.w * 0.26), 2));
        commandButton(scene, "frames.align_centre", "Centre", row.takeLeft(std::floor(row.w * 0.51), 2));
        commandButton(scene, "frames.align_match", "Match", row);
        if (const auto keeps = checkbox(scene.ui, "Keep jump height", form.labelled(""),
                                        scene.editor.workspace.tools.keepsHeight))
            scene.act.onEditor([keeps](Editor& editor) { editor.workspace.tools.keepsHeight = *keeps; });
        return;
    }
    inspectFlips(scene, form, frames, common);
    if (frames.frames.size() < 3) return;
    Area tween = form.labelled("Tween");
    commandButton(scene, "frames.tween", "Apply", tween.takeRight(52, 4));
    const edit::Easing easing = scene.editor.workspace.tools.easing;
    dropdown(scene.ui, "Easing", tween, edit::kEasingNames[static_cast<int>(easing)], [&] {
        const auto change = scene.act.calling<edit::Easing>(
            [](Editor& editor, Tab&, edit::Easing chosen, Phase) { editor.workspace.tools.easing = chosen; });
        return easingItems(easing, change);
    });
}

void inspectFrames(const Scene& scene, Form& form) {
    Ui& ui = scene.ui;
    if (const edit::SpanRef& ref = scene.selection().span; ref != edit::SpanRef{})
        if (const std::optional<Span> span = edit::findSpan(scene.look(*scene.session.clip()).spans, ref))
            return inspectSpan(scene, form, *span);
    const std::optional<edit::FrameSelection> frames = editor::markedFrames(scene.session);
    if (!frames)
        return form.note(
            "Click a frame in the timeline, or pause, to edit its duration, boxes and events. The clip may "
            "go on playing meanwhile.",
            {}, "Hint");
    const Clip& clip = *scene.session.clip();
    const std::string title =
        frames->frames.size() > 1
            ? counted(std::ssize(frames->frames), "frame") + " selected"
            : fmt::format("Frame {} of {}", indexOf(clip, frames->frames.front()) + 1, clip.frames.size());
    label(ui, "Selected", form.row(22), title,
          {frames->frames.size() > 1 ? ui.theme.accent : ui.theme.text, Font::Strong});
    inspectTiming(scene, form, *frames);
    inspectPlacing(scene, form, *frames);
    const Frame* marked = scene.session.markedFrame();
    if (marked == nullptr) return;
    inspectMarkers(scene, form, *marked);
    inspectSpansOf(scene, form, *marked);
    inspectEvents(scene, form, *marked);
}

}  // namespace flipsheet::ui
