#include "app/editor/actions/slicing.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/layers/layer_actions.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "core/base/strings.hpp"

namespace flipsheet::ui {
namespace {

// Gives the room for its button.
Area drawBanner(Ui& ui, std::string_view name, Area& area, Icon icon, Rgba color, std::string_view text,
                double buttonRoom) {
    const double width = area.w - 44 - buttonRoom;
    Area banner = area.takeTop(std::max(ui.paragraphHeight(width, text, Font::Small) + 14, 32.0));
    ui.record(name, banner, text);
    ui.fill(banner, mixed(ui.theme.panel, color, 0.14));
    ui.icon(banner.takeLeft(32), icon, color, Font::SmallIcon);
    const Area room = banner.takeRight(buttonRoom + 6).takeLeft(buttonRoom).centredRow(24);
    ui.paragraph(banner.takeLeft(width).centredRow(ui.paragraphHeight(width, text, Font::Small)), text,
                 {ui.theme.text, Font::Small});
    return room;
}

}  // namespace

void drawSheetBanners(const Scene& scene, Area& area) {
    Ui& ui = scene.ui;
    const editor::Findings& findings = scene.tab.findings;
    if (const auto& faults = scene.tab.art.find(*scene.session.sheet())->faults; !faults.empty()) {
        const Area room =
            drawBanner(ui, "Layer", area, Icon::Error, ui.theme.danger, faults.begin()->second, 64);
        if (button(ui, "Find…", room,
                   {.tooltip = "Choose the image. Other missing ones are looked for near it"}))
            scene.act([sheet = scene.selection().sheet, file = faults.begin()->first](
                          Editor& editor, Tab& tab) { editor::askToRelink(editor, tab, sheet, file); });
    }
    if (scene.tab.art.isAheadOf(*scene.session.sheet())) {
        const Area room = drawBanner(ui, "Stale", area, Icon::Warning, ui.theme.warning,
                                     "These frames were sliced from an earlier version of the image.", 132);
        const SheetId sheet = scene.selection().sheet;
        if (button(ui, "Follow", room.column(0, 2, 4),
                   {.tooltip = "Move the frames to where their pictures are now"}))
            scene.act(
                [sheet](Editor& editor, Tab& tab) { editor::followShownImage(editor.jobs, tab, sheet); });
        if (button(ui, "Keep", room.column(1, 2, 4),
                   {.tooltip = "Leave the frames in their places on the new image"}))
            scene.act([sheet](Editor&, Tab& tab) { editor::keepFramesInPlace(tab, sheet); });
    } else if (!findings.artChanges.empty()) {
        const Area room =
            drawBanner(ui, "Changes", area, Icon::Info, ui.theme.info,
                       "New art: " + follow::describe(findings.artChanges) +
                           (findings.artChanges.vanished.empty() ? ". The tuning has followed its pictures."
                                                                 : ". Undo if that is wrong."),
                       24);
        if (iconButton(ui, "Hide the Changes", room, Icon::Close))
            scene.act([](Editor&, Tab& tab) { tab.findings.artChanges = {}; });
    }
    if (const int vanished = scene.session.layout().vanishedCount(); vanished > 0) {
        const std::string text =
            counted(vanished, "picture is", "pictures are") +
            " no longer in this image. The frames keep their data until you remove them.";
        commandButton(scene, "sheet.remove_vanished", "Remove",
                      drawBanner(ui, "Vanished", area, Icon::Warning, ui.theme.warning, text, 72));
    }
    const auto found = findings.detections.find(scene.selection().sheet);
    if (found == findings.detections.end() || (!found->second.unsure && found->second.message.empty()))
        return;
    const slice::Detection& detection = found->second;
    const std::string text = detection.message.empty()
                                 ? "Not sure how to slice this. Pick a suggestion, or type a cell size."
                                 : detection.message;
    const Area room = drawBanner(ui, "Message", area, detection.unsure ? Icon::Help : Icon::Info,
                                 detection.unsure ? ui.theme.warning : ui.theme.info, text, 24);
    if (!iconButton(ui, "Hide the Message", room, Icon::Close)) return;
    scene.act([sheet = found->first](Editor&, Tab& tab) {
        tab.findings.detections[sheet].unsure = false;
        tab.findings.detections[sheet].message.clear();
    });
}

}  // namespace flipsheet::ui
