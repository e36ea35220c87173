#include "app/ui/workbench.hpp"

#include "app/editor/layers/layer_actions.hpp"
#include "app/ui/inspector/inspector.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/timeline/time_axis.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kSeam = 2;

struct Range {
    double least, most;

    double fit(double length) const { return std::round(std::clamp(length, least, std::max(least, most))); }
};

// `perUnit` is how many pixels one of the preference's own units makes.
void dragSeam(const Scene& scene, std::string_view name, const Area& seam,
              double editor::Preferences::* preference, Range range, int sign, double perUnit = 1) {
    if (const auto length =
            splitter(scene.ui, name, seam, range.fit(scene.editor.preferences.*preference * perUnit), sign))
        scene.act.onEditor([preference, value = range.fit(*length) / perUnit](Editor& editor) {
            editor.preferences.*preference = value;
        });
}

}  // namespace

void drawWorkbench(const Scene& scene, Area area, Notices& notices) {
    const editor::Preferences& preferences = scene.editor.preferences;
    const editor::Pane expanded = scene.editor.workspace.panes.expanded;
    // In a small window the side panes and the timeline give way first, not the sheet and the preview.
    const Size usual = editor::Preferences{}.window;
    const double across = std::min(scene.ui.window().w / usual.w, 1.0),
                 down = std::min(scene.ui.window().h / usual.h, 1.0);
    Area inspector, timeline, clips, sheet;
    {
        const Ui::Scope scope(scene.ui, "Splitter");
        const Range inspectorRange{editor::hasLooks(scene.tab) ? 276.0 : 248.0, area.w * 0.35};
        inspector = area.takeRight(inspectorRange.fit(preferences.inspectorWidth * across));
        dragSeam(scene, "Inspector", area.takeRight(kSeam), &editor::Preferences::inspectorWidth,
                 inspectorRange, -1, across);
        const double growth = std::min(timelineGrowth(scene), std::round(area.h * 0.25));
        const Range timelineRange{156, area.h * 0.55 - growth};
        timeline = area.takeBottom(timelineRange.fit(preferences.timelineHeight * down) + growth);
        dragSeam(scene, "Timeline", area.takeBottom(kSeam), &editor::Preferences::timelineHeight,
                 timelineRange, -1, down);
        const Range clipsRange{150, area.w * 0.3};
        clips = area.takeLeft(clipsRange.fit(preferences.clipsWidth * across));
        dragSeam(scene, "Clips", area.takeLeft(kSeam), &editor::Preferences::clipsWidth, clipsRange, 1,
                 across);
        notices.takeDock(scene, area);
        const double room = std::max(area.w, 1.0);
        const Range sheetRange{std::min(300.0, room / 2), room - std::min(290.0, room / 2)};
        if (expanded == editor::Pane::Sheet) sheet = area.takeLeft(area.w);
        if (expanded == editor::Pane::None) {
            sheet = area.takeLeft(sheetRange.fit(preferences.sheetShare * room));
            dragSeam(scene, "Sheet", area.takeLeft(kSeam), &editor::Preferences::sheetShare, sheetRange, 1,
                     room);
        }
    }
    drawClipList(scene, clips);
    if (!sheet.empty()) drawSheetPane(scene, sheet);
    if (!area.empty()) drawPreviewPane(scene, area);
    drawTimeline(scene, timeline);
    drawInspector(scene, inspector);
}

}  // namespace flipsheet::ui
