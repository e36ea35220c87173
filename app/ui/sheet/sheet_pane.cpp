#include "app/editor/actions/viewing.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/moves/moves_table.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/variants/variant_panes.hpp"
#include "core/model/hits.hpp"

namespace flipsheet::ui {
namespace {

bool hasHits(const Scene& scene) {
    auto& [revision, found] = scene.view.hasHits;
    if (std::exchange(revision, scene.session.revision()) != revision)
        found = std::ranges::any_of(
            scene.doc().clips, [](const Clip& clip) { return std::ranges::any_of(clip.frames, hasHitBox); });
    return found;
}

void drawSheetHeader(const Scene& scene, Area header) {
    constexpr std::array<std::string_view, 3> kTabs{"Sheet", "Gallery", "Moves"};
    const editor::Workspace& workspace = scene.editor.workspace;
    const int shown = workspace.panes.showsMoves ? 2 : workspace.panes.showsGallery ? 1 : 0;
    const std::span offered(kTabs.data(), shown == 2 || hasHits(scene) ? 3 : 2);
    if (const auto picked = tabs(scene.ui, header, offered, shown))
        scene.act.onEditor([picked](Editor& editor) {
            picked == 2 ? editor::showMoves(editor.workspace, true)
                        : editor::showGallery(editor.workspace, picked == 1);
        });
    commandIcon(scene, "view.expand", header.takeRight(kToolSide, 4).centredRow(kToolSide),
                workspace.panes.expanded == editor::Pane::None ? Icon::Expand : Icon::Shrink);
    if (shown == 1) return drawGallerySwitch(scene, header);
    if (shown == 2) {
        header.takeLeft(std::max(header.w - 2 * (kToolSide + 1), 0.0));
        return commandIcons(scene, header, {"file.export_moves", "file.import_moves"});
    }
    header.takeLeft(std::max(header.w - 7 * (kToolSide + 1), 0.0));
    commandIcons(scene, header,
                 {"tool.select", "tool.clip", "tool.grid", "tool.rectangle", "tool.exclude",
                  "tool.eyedropper", "sheet.detect"});
}

void drawCallToAction(const Scene& scene, const Area& area, Icon icon, std::string_view text,
                      std::string_view command, std::string_view title) {
    Ui& ui = scene.ui;
    const double height = ui.paragraphHeight(std::min(area.w - 32, 300.0), text) + 30;
    Area block = area.centredRow(height + 46);
    emptyHint(ui, block.takeTop(height, 16), icon, text);
    commandButton(scene, command, title, block.centred(buttonWidth(ui, title, icon), 30), Look::Primary);
}

void drawSheet(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    const Sheet* sheet = scene.session.sheet();
    if (sheet == nullptr)
        return drawCallToAction(scene, area, Icon::Drop,
                                "Drop a sprite sheet or a folder here, and it plays.", "file.add",
                                "Add Sheets…");
    const editor::SheetArt* art = scene.tab.art.find(*sheet);
    if (art == nullptr) return emptyHint(ui, area, Icon::Image, "Loading " + sheet->path.filename().string());
    if (!art->keyed)
        return drawCallToAction(scene, area, Icon::Error,
                                art->error + "\nIts frames and their tuning are kept.", "sheet.replace",
                                "Find the Image…");

    drawSheetBanners(scene, area);
    drawSuggestions(scene, area);
    const ZoomControl zoom(scene, editor::Pane::Sheet, area);
    Camera& camera = scene.view.sheetCameras[sheet->id];
    const Canvas canvas(ui, camera, area, art->keyed->bounds(), zoom.request(), zoom.area());
    drawSheetArt(scene, canvas, *art);
    drawSheetMarks(scene, canvas);
    if (!pickColorOnSheet(scene, canvas)) useSheetTool(scene, canvas, *art);
    zoom.draw(camera);
}

}  // namespace

void drawSheetPane(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    const Area header = beginPane(scene, editor::Pane::Sheet, area, kHeaderHeight).inset(4, 0);
    const editor::Panes& panes = scene.editor.workspace.panes;
    if (panes.showsMoves)
        drawMoves(scene, area);
    else if (panes.showsGallery)
        drawGallery(scene, area);
    const Ui::Scope scope(ui, "Sheet");
    drawSheetHeader(scene, header);
    if (!panes.showsMoves && !panes.showsGallery) drawSheet(scene, area);
}

}  // namespace flipsheet::ui
