#include "app/ui/moves/moves_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/kit/scroller.hpp"
#include "app/ui/clips/clip_picking.hpp"
#include "app/ui/moves/moves_cursor.hpp"
#include "app/ui/moves/moves_layout.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kMoveRowHeight = 30;

struct MovesTable {
    const Scene& scene;
    MovesView& view;
    MovesLayout layout{};
    bool hasCursor = false;  // the pane has the focus
};

Rgba colorOfColumn(const Theme& theme, const MoveColumn& column) {
    return std::array{theme.success, theme.danger, theme.info, theme.dim,
                      theme.dim}[static_cast<int>(column.kind)];
}

std::string_view meaningOf(const MoveColumn& column) {
    constexpr std::array<std::string_view, 5> kMeanings{
        "Game frames before the first hit box shows",
        "Game frames with a hit box. Two hits with a gap read 3 (2) 5", "Game frames after the last hit box",
        "Game frames of one pass. Typing a total changes the recovery",
        "A value of the hit boxes. Hits that differ read 10 | 12"};
    return kMeanings[static_cast<int>(column.kind)];
}

void drawSortHeading(const MovesTable& table, const std::optional<MoveColumn>& column, const Area& area) {
    Ui& ui = table.scene.ui;
    const std::optional<MovesSort>& sort = table.view.sort;
    const bool sorts = sort && sort->column == column;
    const std::string_view title = column ? titleOf(*column) : "Clip";
    const Touch touch = ui.touch(title, area,
                                 {.text = !sorts           ? ""
                                          : sort->descends ? "descending"
                                                           : "ascending"});
    if (touch.hovered) {
        ui.fill(area.inset(0, 2), faded(ui.theme.raised, 0.7), 3);
        ui.hint = "Click to sort, again to turn the order round, and once more for the order of the list";
        if (column) ui.tooltip(area, fmt::format("{}: {}", title, meaningOf(*column)));
    }
    const Rgba color = sorts ? ui.theme.accent : column ? colorOfColumn(ui.theme, *column) : ui.theme.dim;
    const Area inside = area.inset(kCellPadding, 0);
    ui.text(inside, column ? table.layout.titleFor(*column) : title,
            {color, Font::Small, column ? Align::Right : Align::Left});
    const Vec2 at{column ? inside.right() - 4 : inside.x + 4, area.bottom() - 4};
    if (sorts && sort->descends) ui.polygon({at + Vec2{-4, -2}, at + Vec2{4, -2}, at + Vec2{0, 2}}, color);
    if (sorts && !sort->descends) ui.polygon({at + Vec2{0, -2}, at + Vec2{4, 2}, at + Vec2{-4, 2}}, color);
    if (!touch.clicked) return;
    cycleSort(table.view, column);
    ui.queue.holdForAFrame();
}

void drawHeadings(const MovesTable& table, const Area& row) {
    Ui& ui = table.scene.ui;
    const Ui::Scope scope(ui, "Sort");
    drawSortHeading(table, std::nullopt, Area(row).takeLeft(table.layout.nameWidth));
    const Painter::Clipping clipping(ui, table.layout.columnsIn(row));
    for (int index = 0; index < std::ssize(table.view.columns); ++index) {
        const Area cell = table.layout.cellIn(row, index, table.view.scroll);
        if (overlaps(cell, row)) drawSortHeading(table, table.view.columns[index], cell);
    }
}

// All bars have one scale, so that moves can be compared by eye.
void drawPhaseBar(Ui& ui, const Move& move, Ticks longest, const Area& area) {
    if (!move.phases || longest <= Ticks{0}) return;
    const std::array colors{ui.theme.success, ui.theme.danger, ui.theme.faint, ui.theme.info};
    const auto xOf = [&](Ticks time) { return area.x + area.w * toSeconds(time) / toSeconds(longest); };
    double drawn = area.x - 1;
    for (const AttackPhase& phase : move.phases->all) {
        const double from = xOf(phase.start), to = xOf(phase.start + phase.length);
        if (phase.length == Ticks{0} || from < drawn) continue;
        ui.fill({from, area.y, std::max(to - from - 1, 1.0), area.h}, colors[static_cast<int>(phase.kind)],
                1);
        drawn = from + 0.5;
    }
}

void drawMoveName(const MovesTable& table, int place, const Area& row) {
    Ui& ui = table.scene.ui;
    const Clip& clip = table.view.clips[place];
    const Move& move = table.view.moves[place];
    Area area = Area(row).takeLeft(table.layout.nameWidth + table.layout.barWidth);
    const Touch touch = ui.touch("", area, {.text = clip.name});
    if (touch.pressed || touch.rightClicked) table.view.cursorColumn = kNameColumn;
    pickClipBy(table.scene, touch, clip.id);
    if (touch.hovered) ui.hint = "Click to show the clip";

    area = area.inset(kCellPadding, 0);
    if (table.layout.barWidth > 0)
        drawPhaseBar(ui, move, table.view.longestMove, area.takeRight(table.layout.barWidth).inset(4, 10));
    else if (move.phases)
        drawPhaseBar(ui, move, table.view.longestMove, area.takeBottom(7).takeTop(3));
    if (clip.mirrorOf != ClipId{}) ui.icon(area.takeRight(14), Icon::Mirror, ui.theme.faint, Font::SmallIcon);
    if (!ui.text(area, clip.name,
                 {.color = move.hitCount > 0 ? ui.theme.text : ui.theme.dim, .keepsEnd = true}) &&
        touch.hovered)
        ui.tooltip(area, clip.name);
}

void drawMoveCell(const MovesTable& table, int place, int index, const Area& area) {
    const Scene& scene = table.scene;
    Ui& ui = scene.ui;
    const ClipId clip = table.view.clips[place]->id;
    const Move& move = table.view.moves[place];
    const MoveColumn& column = table.view.columns[index];
    const std::string text = cellText(move, column, scene.doc().gameRate);
    const bool isOpen = canBeTypedIn(move, column);
    const auto isTyping = [&] { return ui.typing && ui.typing->id == idOfCell(ui, index); };
    // While it is typed in, the pointer is ImGui's.
    const Touch touch =
        ui.touch(titleOf(column), area,
                 {.text = text, .button = isTyping() ? Button::Middle : Button::Left, .identity = index + 2});
    if (!isTyping()) pickClipBy(scene, touch, clip);
    if (touch.pressed) table.view.cursorColumn = index;
    if (touch.doubleClicked && isOpen && !isTyping()) startTypingInCell(scene, table.view, place, index);
    if (touch.hovered)
        ui.hint =
            isOpen ? fmt::format("{}. Click and type; Enter, Tab and the arrows move on", meaningOf(column))
                   : "The clip has no hit box. Draw one in the preview";

    Area box = area.inset(0, 2);
    // A long text grows over the cells before it.
    if (isTyping())
        box = box.takeRight(
            std::max(box.w, std::min(ui.textWidth(ui.typing->text) + 20, box.right() - ui.visibleArea().x)));
    const bool hasCursor =
        table.hasCursor && clip == scene.selection().clip && index == table.view.cursorColumn;
    if (isTyping()) ui.fill(box, ui.theme.well, 3);
    if (isTyping() || hasCursor || (touch.hovered && isOpen))
        ui.outline(box, isTyping() || hasCursor ? ui.theme.accent : ui.theme.line, 3);
    if (isTyping()) return ui.drawTyping(box, box.inset(kCellPadding - 1, 0));
    const Rgba color = text.empty() ? ui.theme.faint : move.hitCount > 0 ? ui.theme.text : ui.theme.dim;
    if (!ui.text(area.inset(kCellPadding, 0), text.empty() && isOpen ? "–" : text,
                 {color, Font::Body, Align::Right}) &&
        touch.hovered)
        ui.tooltip(area, text);
}

void drawMoveRow(const MovesTable& table, int number, const Area& row, const MovesCursor& cursor) {
    Ui& ui = table.scene.ui;
    const int place = table.view.rows[number];
    const Clip& clip = table.view.clips[place];
    const Ui::Scope scope(ui, clip.name, static_cast<int>(clip.id));
    if (number == cursor.row && table.hasCursor) answerMovesKeys(table.scene, table.view, cursor);
    if (isSelected(table.scene, clip.id))
        ui.fill(row, faded(ui.theme.accent, 0.16), 3);
    else if (number % 2 == 1)
        ui.fill(row, faded(ui.theme.panel, 0.7), 3);
    drawMoveName(table, place, row);
    const Painter::Clipping clipping(ui, table.layout.columnsIn(row));
    for (int index = 0; index < std::ssize(table.view.columns); ++index) {
        const Area cell = table.layout.cellIn(row, index, table.view.scroll);
        if (overlaps(cell, row) || (number == cursor.row && index == table.view.cursorColumn))
            drawMoveCell(table, place, index, cell);
    }
}

void scrollSideways(const MovesTable& table, Area& area) {
    Ui& ui = table.scene.ui;
    double& scroll = table.view.scroll;
    const MovesLayout& layout = table.layout;
    if (layout.overflow() > 0) {
        Vec2& wheel = ui.input.wheel;
        if (ui.isPointerIn(area))
            scroll +=
                40 * (std::exchange(wheel.x, 0) - (ui.input.modifiers.shift ? std::exchange(wheel.y, 0) : 0));
        const Area track = layout.columnsIn(area.takeBottom(10));
        const double share = layout.room / layout.edges.back();
        const Touch touch = ui.touch("Sideways", track);
        if (touch.held && share > 0) scroll = (ui.pointer().x - track.x) / share - layout.room / 2;
        if (touch.hovered) ui.hint = "Drag for the other columns, or turn the wheel with Shift";
        ui.fill(
            {track.x + std::clamp(scroll, 0.0, layout.overflow()) * share, track.y + 3, track.w * share, 4},
            faded(ui.theme.dim, touch.hovered || touch.held ? 0.7 : 0.4), 2);
    }
    scroll = std::round(std::clamp(scroll, 0.0, layout.overflow()));
}

void revealCursor(const MovesTable& table, const Area& row) {
    MovesView& view = table.view;
    const std::pair cell{table.scene.selection().clip, view.cursorColumn};
    if (table.scene.ui.isDragging() || std::exchange(view.revealed, cell) == cell) return;
    table.scene.ui.wantsInView = row;
    table.scene.ui.queue.holdForAFrame();
    if (view.cursorColumn == kNameColumn) return;
    const std::vector<double>& edges = table.layout.edges;
    view.scroll = std::min(std::max(view.scroll, edges[view.cursorColumn + 1] - table.layout.room),
                           edges[view.cursorColumn]);
}

void drawMoveRows(const MovesTable& table, const Area& area) {
    const std::vector<int>& rows = table.view.rows;
    const int count = static_cast<int>(rows.size());
    const auto shown = std::ranges::find(rows, table.scene.selection().clip,
                                         [&](int place) { return table.view.clips[place]->id; });
    const MovesCursor cursor{shown != rows.end() ? static_cast<int>(shown - rows.begin()) : -1,
                             std::max(static_cast<int>(area.h / kMoveRowHeight) - 1, 1)};
    Scroller list(table.scene.ui, "Rows", area);
    const Area all = list.take(count * kMoveRowHeight);
    const auto rowAt = [&](int number) {
        return Area{all.x + 4, all.y + number * kMoveRowHeight, all.w - 12, kMoveRowHeight};
    };
    const Scroller::Visible visible = list.visibleAmong(all, count);
    for (int number = visible.first; number < visible.end; ++number)
        drawMoveRow(table, number, rowAt(number), cursor);
    if (cursor.row < 0) return;
    // Out of sight it still has the keys.
    if (cursor.row < visible.first || cursor.row >= visible.end)
        drawMoveRow(table, cursor.row, rowAt(cursor.row), cursor);
    revealCursor(table, rowAt(cursor.row));
}

}  // namespace

void drawMoves(const Scene& scene, Area area) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, "Moves");
    MovesView& view = movesViewOf(scene);
    const bool hasFocus = scene.editor.workspace.focus.pane == editor::Pane::Sheet;
    // A click elsewhere, even in the inspector, gives the letters back to the shortcuts.
    if (ui.input.pressed && !ui.isPointerIn(area)) view.cursorColumn = kNameColumn;
    arrangeMoves(scene, view, view.cursorColumn != kNameColumn && (hasFocus || ui.isDragging()));
    if (view.rows.empty())
        return emptyHint(ui, area, Icon::Table,
                         scene.doc().clips.empty()
                             ? "Each clip gets a row here, with its phases and its hits' values."
                             : "No clip's name has the filter's text in it.");
    if (std::ranges::none_of(view.moves, [](const Move& move) { return move.hitCount > 0; }))
        label(ui, "Hint", area.takeBottom(kRowHeight), "Draw a hit box on a frame, and its clip gets phases.",
              {ui.theme.dim, Font::Small, Align::Centre});

    const Area heading = area.takeTop(kRowHeight + 2);
    const Area titles{heading.x + 4, heading.y, heading.w - 12, heading.h};
    const bool typedHere = ui.typing || ui.entered != 0 || view.cursorColumn != kNameColumn;
    const MovesTable table{scene, view, layOutMoves(ui, view, titles.w),
                           hasFocus && (typedHere || !ui.hasFocus())};
    scrollSideways(table, area);
    ui.fill(Area(heading).takeBottom(1), faded(ui.theme.line, 0.6));
    drawHeadings(table, titles);
    drawMoveRows(table, area.inset(0, 2));
}

}  // namespace flipsheet::ui
