#include "app/kit/form.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

using Way = editor::Retiming::Way;

// Time runs across and the frames go up, so each dot is where a frame begins.
void drawCurve(const Scene& scene, const Area& area, std::optional<edit::Easing> easing) {
    constexpr int kSegments = 40;
    constexpr std::size_t kMostDots = 64;
    Ui& ui = scene.ui;
    ui.record("Curve", area);
    ui.fill(area, ui.theme.well, kRadius);
    Area plot = area.inset(16, 12);
    ui.text(plot.takeBottom(12, 6), "time →", {ui.theme.faint, Font::Small, Align::Right});
    ui.text(Area(plot).takeTop(12), "frames ↑", {ui.theme.faint, Font::Small});
    const auto at = [&](double time, double progress) {
        return Vec2{plot.x + time * plot.w, plot.bottom() - progress * plot.h};
    };
    for (int segment = 0; easing && segment < kSegments; ++segment) {
        const double from = static_cast<double>(segment) / kSegments;
        const double to = static_cast<double>(segment + 1) / kSegments;
        ui.line(at(from, edit::ease(*easing, from)), at(to, edit::ease(*easing, to)), ui.theme.accent, 2);
    }
    const Clip& clip = *scene.session.clip();
    const std::vector<int> indexes = edit::selectedIndexes(clip, scene.selection().framesOrClips());
    std::vector<Ticks> starts{Ticks{0}};
    for (const int index : indexes) starts.push_back(starts.back() + clip.frames[index]->duration);
    if (starts.back() == Ticks{0} || indexes.size() > kMostDots) return;
    for (std::size_t place = 0; place < starts.size(); ++place) {
        const Vec2 dot = at(toSeconds(starts[place]) / toSeconds(starts.back()),
                            static_cast<double>(place) / static_cast<double>(indexes.size()));
        ui.fill({dot.x, dot.y, 1, plot.bottom() - dot.y}, ui.theme.line);
        ui.disc(dot, 3, ui.theme.text);
    }
}

void drawRetimingFields(const Scene& scene, editor::Retiming& state, const Area& area) {
    const std::array ways{Option{"Fit to a length"}, Option{"Scale"}, Option{"Spread"}};
    Form form(scene.ui, "Fields", area, 20);
    if (const auto way = segments(scene.ui, "Way", form.row(), ways, static_cast<int>(state.way)))
        state.way = static_cast<Way>(*way);
    switch (state.way) {
        case Way::Fit:
            form.duration("Length", {state.length, [&state](Ticks length, Phase) { state.length = length; },
                                     scene.editor.preferences.unit, scene.doc().gameRate});
            break;
        case Way::Scale:
            form.number("Scale", {.value = state.percent,
                                  .change = [&state](double percent, Phase) { state.percent = percent; },
                                  .least = 1,
                                  .most = 10'000,
                                  .decimals = 1,
                                  .step = 5,
                                  .unit = "%"});
            break;
        case Way::Ease:
            form.pick("Easing", edit::kEasingNames[static_cast<int>(state.easing)], [&] {
                return easingItems(state.easing,
                                   [&state](edit::Easing easing, Phase) { state.easing = easing; });
            });
            break;
    }
    drawCurve(scene, form.row(136), state.way == Way::Ease ? std::optional(state.easing) : std::nullopt);
}

}  // namespace

void drawTimingDialog(const Scene& scene, editor::TimingDialog& dialog) {
    Ui& ui = scene.ui;
    editor::Retiming& state = dialog.retiming;
    if (scene.session.clip() == nullptr) return closeDialog(scene);
    const edit::FrameSelection frames = scene.selection().framesOrClips();
    const std::string title =
        "Retime " + (!frames.frames.empty()    ? counted(std::ssize(frames.frames), "frame")
                     : frames.clips.size() > 1 ? counted(std::ssize(frames.clips), "clip")
                                               : scene.session.clip()->name);
    Modal modal(ui, "Timing", title, {.width = 360, .height = 346, .dims = false});
    if (dialog.isNew) state.length = edit::commonLength(scene.session.committed(), frames);
    drawRetimingFields(scene, state, modal.body);

    const bool applies = modal.action("Apply", Look::Primary);
    const bool cancels = modal.action("Cancel") || modal.isDismissed();
    if (const std::optional<Ticks> total = edit::commonLength(scene.doc(), frames))
        label(ui, "Total", modal.footer, "Total " + scene.time(*total), {ui.theme.dim});
    if (std::exchange(dialog.previewed, state) == state && !applies && !cancels) return;
    constexpr std::array kNames{"Fit to Length", "Scale Durations", "Spread Durations"};
    scene.act.edit(
        kNames[static_cast<int>(state.way)],
        applies   ? Phase::Commit
        : cancels ? Phase::Cancel
                  : Phase::Preview,
        [frames, way = state.way, length = state.length, factor = state.percent / 100, easing = state.easing,
         snap = editor::timeSnap(scene.editor.preferences.unit, scene.session.doc())](Document doc) {
            if (way == Way::Ease) return edit::spreadDurations(std::move(doc), frames, easing, snap);
            if (way == Way::Scale)
                return factor == 1 ? doc : edit::scaleDurations(std::move(doc), frames, factor, snap);
            return !length || length == edit::commonLength(doc, frames)
                       ? doc
                       : edit::fitToLength(std::move(doc), frames, *length, snap);
        });
    if (applies || cancels) closeDialog(scene);
}

}  // namespace flipsheet::ui
