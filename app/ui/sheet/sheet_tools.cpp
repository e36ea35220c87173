#include <fmt/core.h>

#include "app/editor/actions/selecting.hpp"
#include "app/editor/actions/slicing.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "core/edit/sprites.hpp"
#include "core/slice/cut.hpp"

namespace flipsheet::ui {
namespace {

void drawBand(Ui& ui, const Canvas& canvas, const Rect& rect, Rgba color) {
    const Area area = canvas.toScreen(rect);
    ui.fill(area, faded(color, 0.14));
    ui.outline(area, color);
    badge(ui, ui.pointer() + Vec2{14, 14}, fmt::format("{} × {}", rect.w, rect.h), ui.theme.panel,
          ui.theme.text);
}

void resizePicked(const Scene& scene, const Canvas& canvas) {
    const std::vector<SpriteId>& picked = scene.selection().sprites;
    if (picked.size() != 1) return;
    const Sprite* shown = scene.doc().sprites.find(picked.front());
    const Sprite* committed = scene.session.committed().sprites.find(picked.front());
    if (committed == nullptr || shown->sheet != scene.selection().sheet || shown->vanished) return;
    const Ui::Scope scope(scene.ui, "Picked");
    if (const auto resize = resizeHandles(scene.ui, canvas, shown->rect, committed->rect))
        scene.act.edit("Resize Frame", resize->phase, [id = shown->id, rect = resize->rect](Document doc) {
            return edit::setSpriteRect(std::move(doc), id, rect);
        });
    drawResizeHandles(scene.ui, canvas.toScreen(shown->rect), scene.ui.theme.info);
}

void marquee(const Scene& scene, const Canvas& canvas, const Touch& touch) {
    const Rect band = canvas.spanned(touch.from, scene.ui.pointer());
    if (touch.dragging) drawBand(scene.ui, canvas, band, scene.ui.theme.info);
    if (!touch.dropped) return;
    scene.act([band, adds = scene.ui.input.modifiers != Modifiers{}](Editor& editor, Tab& tab) {
        std::vector<SpriteId> sprites = adds ? tab.session.selection().sprites : std::vector<SpriteId>{};
        const std::set<SpriteId> had(sprites.begin(), sprites.end());
        for (const SpriteId id : tab.session.layout().touching(band))
            if (!had.contains(id)) sprites.push_back(id);
        editor::pickSprites(editor.workspace.panes, tab.session, sprites);
    });
}

void useSelectTool(const Scene& scene, const Canvas& canvas) {
    Ui& ui = scene.ui;
    resizePicked(scene, canvas);
    const Touch touch = ui.touch("Canvas", canvas.area());
    if (!touch.hovered && !touch.held && !touch.drag && !touch.clicked) return;
    const Point pixel = canvas.pixelAt(ui.pointer());
    const editor::SheetLayout& layout = scene.session.layout();
    const int index = layout.indexAt(pixel);
    const SpriteId sprite = index >= 0 ? layout.ids()[index] : SpriteId{};
    const std::vector<SpriteId>& picked = scene.selection().sprites;
    const bool isPicked = std::find(picked.begin(), picked.end(), sprite) != picked.end();
    const Modifiers modifiers = ui.input.modifiers;

    if (index >= 0 && !touch.dragging)
        ui.outline(canvas.toScreen(layout.rects()[index]), faded(ui.theme.text, 0.8));
    ui.hint =
        fmt::format("{}, {}   ", pixel.x, pixel.y) +
        ui.keyboard.reworded(
            isPicked     ? "Drag to move the frame, or an edge to resize it. N makes a clip, M merges"
            : index >= 0 ? "Click to pick the frame; Ctrl-click more in playing order, or drag over several"
                         : "Double-click art to make it a frame, or drag over frames to pick them");
    if (touch.pressed) scene.view.gesture.movesSprites = isPicked && modifiers == Modifiers{};
    if (touch.doubleClicked && index < 0)
        scene.act([pixel](Editor&, Tab& tab) { editor::addSpriteAt(tab.session, tab.art, pixel); });
    if ((touch.clicked || (touch.rightClicked && !isPicked)) && index >= 0)
        scene.act([sprite, modifiers](Editor& editor, Tab& tab) {
            editor::pickSprite(editor.workspace.panes, tab.session, sprite, modifiers);
        });
    if (touch.clicked && index < 0 && modifiers == Modifiers{})
        scene.act(
            [](Editor& editor, Tab& tab) { editor::pickSprites(editor.workspace.panes, tab.session, {}); });
    if (touch.rightClicked)
        openCommandMenu(
            scene, {"clip.new", "sheet.clip_of_row", "sheet.clip_of_column", "sheet.append", "clip.split",
                    "-", "sheet.merge", "sheet.split", "edit.delete", "-", "sheet.detect"});
    if (!scene.view.gesture.movesSprites) return marquee(scene, canvas, touch);
    if (touch.drag)
        scene.act.edit("Move on Sheet", *touch.drag,
                       [picked, by = canvas.distance(touch.delta)](Document doc) {
                           return edit::moveSprites(std::move(doc), picked, by);
                       });
}

void drawGridLines(Ui& ui, const Canvas& canvas, const Grid& grid, Size image) {
    const Size counts = slice::gridCounts(grid, image);
    const Point pitch{grid.cell.w + grid.gap.x, grid.cell.h + grid.gap.y};
    if (counts.empty() || std::min(pitch.x, pitch.y) * canvas.unit() < 4) return;
    const Area all = canvas.toScreen(
        Rect{grid.offset.x, grid.offset.y, counts.w * pitch.x - grid.gap.x, counts.h * pitch.y - grid.gap.y});
    const Rgba color = faded(ui.theme.info, 0.55);
    const Area visible = intersect(all, canvas.area());
    for (int column = 0; column < counts.w; ++column) {
        const Area strip{all.x + column * pitch.x * canvas.unit(), all.y, grid.cell.w * canvas.unit(), all.h};
        if (overlaps(strip, visible)) ui.outline(strip, color);
    }
    for (int row = 0; row < counts.h; ++row) {
        const Area strip{all.x, all.y + row * pitch.y * canvas.unit(), all.w, grid.cell.h * canvas.unit()};
        if (overlaps(strip, visible)) ui.outline(strip, color);
    }
}

Rect firstCell(const Grid& grid) {
    return {grid.offset.x, grid.offset.y, grid.cell.w, grid.cell.h};
}

void useGridTool(const Scene& scene, const Canvas& canvas, Size image) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Grid");
    const Grid shown = editor::gridOf(scene.session, scene.tab.findings, *scene.session.sheet());
    if (!ui.isDragging()) scene.view.gesture.gridAtPress = shown;
    Grid grid = scene.view.gesture.gridAtPress;
    std::optional<Phase> phase;
    drawGridLines(ui, canvas, shown, image);

    if (const auto resize = resizeHandles(ui, canvas, firstCell(shown), firstCell(grid))) {
        const Rect cell = intersect(resize->rect, rectOf(image));
        if (!cell.empty()) grid = {cell.size(), cell.corner(), grid.gap, 0, 0, grid.skipEmpty};
        phase = resize->phase;
    }
    // The next cell across and the next one down carry a handle each, for the gaps.
    for (const Point way : {Point{1, 0}, Point{0, 1}}) {
        const Rect next = firstCell(shown).moved(
            {way.x * (shown.cell.w + shown.gap.x), way.y * (shown.cell.h + shown.gap.y)});
        const Vec2 centre = canvas.toScreen(next).centre();
        if (!rectOf(image).contains(next.corner()) && !ui.isDragging()) continue;
        const Touch touch = ui.touch(way.x != 0 ? "Gap across" : "Gap down", areaAround(centre, 16),
                                     {.cursor = way.x != 0 ? Cursor::ResizeX : Cursor::ResizeY});
        ui.disc(centre, touch.hovered || touch.held ? 6 : 5, kWhite);
        ui.disc(centre, 3.5, ui.theme.info);
        if (touch.hovered) ui.tooltip(areaAround(centre, 16), "Drag to set the spacing of the cells");
        if (!touch.drag) continue;
        const Point by = canvas.distance(touch.delta);
        grid.gap = {std::max(grid.gap.x + way.x * by.x, 0), std::max(grid.gap.y + way.y * by.y, 0)};
        phase = touch.drag;
    }
    const Touch touch = ui.touch("Canvas", canvas.area(), {.cursor = Cursor::Move});
    if (touch.drag) {
        const Point to = grid.offset + canvas.distance(touch.delta);
        grid.offset = {std::max(to.x, 0), std::max(to.y, 0)};
        phase = touch.drag;
    }
    ui.outline(canvas.toScreen(firstCell(shown)), ui.theme.info, 0, 2);
    drawResizeHandles(ui, canvas.toScreen(firstCell(shown)), ui.theme.info);
    if (canvas.area().contains(ui.pointer()))
        ui.hint = fmt::format(
            "Cell {} × {}   Drag the first cell's edges to size the grid, a dot for the spacing, or anywhere "
            "else to move it",
            shown.cell.w, shown.cell.h);
    if (!phase) return;
    scene.act([sheet = scene.selection().sheet, grid, phase](Editor& editor, Tab& tab) {
        editor::setGrid(editor.messages, tab, sheet, *phase, [&](Grid& edited) { edited = grid; });
    });
}

void useBandTool(const Scene& scene, const Canvas& canvas, const Rect& image, bool excludes) {
    Ui& ui = scene.ui;
    const Touch touch = ui.touch("Canvas", canvas.area(), {.cursor = Cursor::Cross});
    if (touch.hovered)
        ui.hint = excludes ? "Drag over credits or labels, and no frames are made there"
                           : "Drag a rectangle to make it a frame";
    const Rect band = intersect(canvas.spanned(touch.from, ui.pointer()), image);
    if (touch.dragging) drawBand(ui, canvas, band, excludes ? ui.theme.danger : ui.theme.accent);
    if (!touch.dropped || band.empty()) return;
    if (excludes)
        scene.act.edit("Exclude Region", Phase::Commit,
                       [band, sheet = scene.selection().sheet](Document doc) {
                           return edit::excludeRegion(std::move(doc), sheet, band);
                       });
    else
        scene.act([band](Editor&, Tab& tab) { editor::addRectangle(tab.session, band); });
}

void useEyedropper(const Scene& scene, const Canvas& canvas, const editor::SheetArt& art) {
    Ui& ui = scene.ui;
    const Touch touch = ui.touch("Canvas", canvas.area(), {.cursor = Cursor::Cross});
    const Point pixel = canvas.pixelAt(ui.pointer());
    if (!touch.hovered || !art.keyed->bounds().contains(pixel)) return;
    ui.hint = "Click a colour to make it transparent";
    const Rgba color = art.keyed->at(pixel.x, pixel.y);
    const Area swatch = areaAround(ui.pointer() + Vec2{26, 26}, 26);
    ui.checkerboard(swatch, 4);
    ui.fill(swatch, color);
    ui.outline(swatch.inset(-2), ui.theme.text, 3, 2);
    badge(ui, {swatch.right() + 6, swatch.y + 5}, color.a == 0 ? "transparent" : formatColor(color),
          ui.theme.panel, ui.theme.text);
    if (touch.clicked)
        scene.act([sheet = scene.selection().sheet, pixel](Editor& editor, Tab& tab) {
            editor::keyOutColorAt(editor.workspace.tools, editor.messages, editor.jobs, tab, sheet, pixel);
        });
}

}  // namespace

void useSheetTool(const Scene& scene, const Canvas& canvas, const editor::SheetArt& art) {
    switch (scene.editor.workspace.tools.sheet) {
        case editor::SheetTool::Select: return useSelectTool(scene, canvas);
        case editor::SheetTool::Grid: return useGridTool(scene, canvas, art.keyed->size());
        case editor::SheetTool::Rectangle: return useBandTool(scene, canvas, art.keyed->bounds(), false);
        case editor::SheetTool::Exclude: return useBandTool(scene, canvas, art.keyed->bounds(), true);
        case editor::SheetTool::Eyedropper: return useEyedropper(scene, canvas, art);
        case editor::SheetTool::Clip: return useClipTool(scene, canvas);
    }
}

}  // namespace flipsheet::ui
