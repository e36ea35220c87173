#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/kit/fields.hpp"
#include "app/kit/scroller.hpp"
#include "app/ui/art_ground.hpp"
#include "app/ui/clips/clip_picking.hpp"
#include "app/ui/clips/common_zoom.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "core/base/strings.hpp"
#include "core/edit/clips.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kClipRowHeight = 46;

void drawClipName(const Scene& scene, const Clip& clip, const Area& area) {
    Ui& ui = scene.ui;
    const bool isCurrent = clip.id == scene.selection().clip;
    const bool starts = isCurrent && scene.editor.workspace.requests.rename;
    const bool goesOn = isCurrent && ui.typing && ui.typing->id == ui.idOf("Name");
    if (!starts && !goesOn) {
        if (!ui.text(
                area, clip.name,
                {.color = ui.theme.text, .font = isCurrent ? Font::Strong : Font::Body, .keepsEnd = true}) &&
            ui.isPointerIn(area))
            ui.tooltip(area, clip.name);
        return;
    }
    textField(ui, "Name", area.inset(-4, -3), {clip.name, renaming(scene, clip.id), {}, starts});
}

Touch drawClipRow(const Scene& scene, const Clip& clip, Size usual, const Area& row) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    const Ui::Scope scope(ui, clip.name, static_cast<int>(clip.id));
    if (isSelected(scene, clip.id) || ui.isPointerIn(row))
        ui.fill(row, isSelected(scene, clip.id) ? faded(theme.accent, 0.16) : faded(theme.raised, 0.6),
                kRadius);

    Area rest = row.inset(3);
    const Area thumbnail = rest.takeLeft(rest.h, kGap);
    ui.fill(thumbnail, behindArt(theme, theme.well), 4);
    // There is so little room that no clip is shrunk for another's sake.
    const Area picture = thumbnail.inset(1);
    const auto side = static_cast<int>(picture.w * ui.scale());
    drawPlayingIn(scene, clip, {std::min(usual.w, side), std::min(usual.h, side)}, picture);
    rest.takeRight(4);
    Area details = rest.inset(0, 3).takeBottom(15);
    ui.icon(details.takeRight(14, 2), iconOf(clip.playback.mode), theme.faint, Font::SmallIcon);
    Area title = rest.inset(0, 3).takeTop(18);
    if (clip.mirrorOf != ClipId{})
        ui.icon(title.takeRight(14, 2), Icon::Mirror, theme.faint, Font::SmallIcon);
    const std::string summary = summaryOf(scene, clip);
    const bool fits = ui.textWidth(summary, Font::Small) <= details.w;
    ui.text(details, fits ? summary : summaryOf(scene, clip, 1), {theme.dim, Font::Small});
    drawClipName(scene, clip, title);
    return ui.touch("", row, {.text = summary});
}

void reorderClips(const Scene& scene, const Touch& touch, const Area& rows, Scroller& list) {
    Ui& ui = scene.ui;
    if (!scene.session.clipFilter.empty()) return;
    const int place = static_cast<int>(
        std::clamp(std::round((ui.pointer().y - rows.y) / kClipRowHeight), 0.0, rows.h / kClipRowHeight));
    if (touch.dragging) {
        ui.fill({rows.x + 6, rows.y + place * kClipRowHeight - 1, rows.w - 12, 2}, ui.theme.accent);
        list.followPointer();
    }
    if (touch.dropped)
        scene.act.edit("Reorder Clips", Phase::Commit,
                       [clips = scene.selection().clips, place](Document doc) {
                           return edit::moveClips(std::move(doc), clips, place);
                       });
}

void drawClipRows(const Scene& scene, const Area& area) {
    Ui& ui = scene.ui;
    const std::vector<const Clip*> clips = editor::listedClips(scene.session);
    if (clips.empty()) {
        const bool hasSheet = !scene.doc().sheets.empty();
        return emptyHint(ui, area, Icon::Clip,
                         !scene.doc().clips.empty() ? "No clip's name has that in it."
                         : hasSheet                 ? "Pick frames on the sheet, then press N to make a clip."
                                                    : "Clips appear here once you add a sheet.");
    }
    Scroller list(ui, "Rows", area);
    const int count = static_cast<int>(clips.size());
    const Area rows = list.take(count * kClipRowHeight);
    const Scroller::Visible visible = list.visibleAmong(rows, count);
    const Size usual = usualArtSize(scene, clips);
    const bool reveals =
        std::exchange(scene.view.list.revealedClip, scene.selection().clip) != scene.selection().clip ||
        scene.editor.workspace.requests.rename;
    for (int index = 0; index < count; ++index) {
        const Clip& clip = *clips[index];
        const bool isCurrent = clip.id == scene.selection().clip;
        const Area row = Area{rows.x, rows.y + index * kClipRowHeight, rows.w, kClipRowHeight}.inset(6, 1);
        if (!isCurrent && (index < visible.first || index >= visible.end) && !ui.isDragging()) {
            if (ui.recordsWidgets) ui.record(clip.name, row, summaryOf(scene, clip));
            continue;
        }
        if (!isCurrent && (index < visible.first || index >= visible.end) && !isSelected(scene, clip.id))
            continue;
        if (isCurrent && reveals) ui.wantsInView = row;
        const Touch touch = drawClipRow(scene, clip, usual, row);
        pickClipBy(scene, touch, clip.id);
        if (touch.hovered)
            ui.hint = ui.keyboard.reworded(
                "Click to show the clip, with Ctrl or Shift to select several. Drag to reorder, double-click "
                "to rename");
        if (touch.doubleClicked) scene.act.run(editor::commandById("clip.rename"));
        if (touch.dragging || touch.drag) reorderClips(scene, touch, rows, list);
    }
}

void drawSheetRow(const Scene& scene, const Sheet& sheet, Area row) {
    Ui& ui = scene.ui;
    const std::string name = sheet.path.filename().string();
    const Ui::Scope scope(ui, name, static_cast<int>(sheet.id));
    const editor::SheetArt* art = scene.tab.art.find(sheet);
    const bool isMissing = art != nullptr && !(art->error.empty() && art->faults.empty());
    const bool isShown = sheet.id == scene.selection().sheet;
    const Touch touch = ui.touch("", row, {.text = isMissing ? "missing" : ""});
    if (isShown || touch.hovered) ui.fill(row, faded(ui.theme.raised, isShown ? 1 : 0.6), kRadius);
    if (touch.hovered)
        ui.tooltip(row, isMissing ? (art->error.empty() ? art->faults.begin()->second : art->error)
                                  : editor::shortPath(scene.editor.host, sheet.path));
    ui.icon(row.takeLeft(28),
            isMissing              ? Icon::Error
            : sheet.layers.empty() ? Icon::Image
                                   : Icon::Layers,
            isMissing ? ui.theme.danger : ui.theme.dim, Font::SmallIcon);
    row.takeRight(4);
    if (const std::string layers = counted(std::ssize(sheet.layers), "layer"); !sheet.layers.empty())
        ui.text(row.takeRight(ui.textWidth(layers, Font::Small), 4), layers, {ui.theme.faint, Font::Small});
    ui.text(row, name, {.color = isShown ? ui.theme.text : ui.theme.dim, .keepsEnd = true});
    if (touch.pressed || touch.rightClicked)
        scene.act([id = sheet.id](Editor& editor, Tab& tab) {
            editor::pickSheet(editor.workspace.panes, tab.session, id);
        });
    if (touch.rightClicked)
        openCommandMenu(scene,
                        {"sheet.detect", "sheet.replace", "sheet.show", "layers.add", "-", "sheet.remove"});
}

void drawListHeader(const Scene& scene, Area header, std::string_view title, std::size_t count,
                    std::string_view command) {
    Ui& ui = scene.ui;
    header.takeLeft(12);
    commandIcon(scene, command, header.takeRight(kToolSide + 8).centred(kToolSide, kToolSide), Icon::Add);
    ui.text(header.takeLeft(ui.textWidth(title, Font::Strong), 6), title, {ui.theme.text, Font::Strong});
    if (count > 0) ui.text(header, std::to_string(count), {ui.theme.faint});
}

void drawSheetList(const Scene& scene, Area& pane) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Sheets");
    const auto& sheets = scene.doc().sheets;
    const int count = static_cast<int>(sheets.size());
    Area area =
        pane.takeBottom(kHeaderHeight + std::min(count * kRowHeight, pane.h * 0.22) + (count > 0 ? 6 : 0));
    ui.fill(area.takeTop(1), ui.theme.window);
    drawListHeader(scene, area.takeTop(kHeaderHeight - 1), "Sheets", sheets.size(), "file.add");
    Scroller list(ui, "Rows", area);
    const Area rows = list.take(count * kRowHeight);
    const Scroller::Visible visible = list.visibleAmong(rows, count);
    const SheetId shown = scene.selection().sheet;
    const bool reveals = std::exchange(scene.view.list.revealedSheet, shown) != shown;
    for (int index = 0; index < count; ++index) {
        const Area row = Area{rows.x, rows.y + index * kRowHeight, rows.w, kRowHeight}.inset(6, 1);
        if (reveals && sheets[index]->id == shown) ui.wantsInView = row;
        if (ui.recordsWidgets || (index >= visible.first && index < visible.end))
            drawSheetRow(scene, sheets[index], row);
    }
}

}  // namespace

void drawClipList(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    area = beginPane(scene, editor::Pane::Clips, area, area.h);
    drawSheetList(scene, area);
    const Ui::Scope scope(ui, "Clips");
    drawListHeader(scene, area.takeTop(kHeaderHeight), "Clips", scene.doc().clips.size(), "clip.new");
    std::string filter = scene.session.clipFilter;

    Area filterRow = area.takeTop(kRowHeight, 6).inset(kGap, 0);
    if (!filter.empty() &&
        (iconButton(ui, "Clear the Filter", filterRow.takeRight(22, 2).centredRow(22), Icon::Close) ||
         (!ui.typing && ui.takeKey("Escape"))))
        filter.clear();
    liveField(ui, "Filter", filterRow, filter, "Filter", Icon::Search, false);
    if (filter != scene.session.clipFilter)
        scene.act([filter](Editor&, Tab& tab) { tab.session.clipFilter = filter; });
    drawClipRows(scene, area);
}

}  // namespace flipsheet::ui
