#include "app/ui/variants/named_row.hpp"

#include <algorithm>
#include <cmath>

#include "app/editor/layers/variant_actions.hpp"
#include "app/kit/fields.hpp"

namespace flipsheet::ui {
namespace {

std::function<void()> startingToRename(const Scene& scene, const NamedRow& row) {
    return [act = scene.act, field = editor::nameFieldOf(row.list, row.name)] {
        act.onEditor([field](Editor& editor) { editor.workspace.requests.field = field; });
    };
}

std::vector<MenuItem> menuOfRow(const Scene& scene, const NamedRow& row) {
    std::vector<MenuItem> items;
    if (row.rename) items.push_back({"Rename", startingToRename(scene, row), Icon::Rename});
    for (const int by : {-1, 1}) {
        const int to = row.index + by;
        if (row.move)
            items.push_back({.title = by < 0 ? "Move Up" : "Move Down",
                             .run = [move = row.move, to] { move(to); },
                             .icon = by < 0 ? Icon::Up : Icon::Down,
                             .whyDisabled = to < 0            ? "It is at the top"
                                            : to >= row.count ? "It is at the bottom"
                                                              : ""});
    }
    std::vector<MenuItem> more = row.moreItems();
    more.front().afterGap = !items.empty();
    items.insert(items.end(), more.begin(), more.end());
    return items;
}

void dragRow(Ui& ui, const Touch& touch, const Area& rows, const NamedRow& row) {
    const int gap =
        std::clamp(static_cast<int>(std::round((ui.pointer().y - rows.y) / kNamedRowHeight)), 0, row.count);
    if (touch.dragging) ui.fill({rows.x, rows.y + gap * kNamedRowHeight - 1, rows.w, 2}, ui.theme.accent);
    if (touch.dropped) row.move(gap > row.index ? gap - 1 : gap);
}

}  // namespace

Touch drawNamedRow(const Scene& scene, const Area& rows, const NamedRow& row) {
    Ui& ui = scene.ui;
    const Theme& theme = ui.theme;
    const Area area = Area{rows.x, rows.y + row.index * kNamedRowHeight, rows.w, kNamedRowHeight}.inset(0, 1);
    const Ui::Scope scope(ui, row.name);
    if (row.isLit || ui.isPointerIn(area))
        ui.fill(area, row.isLit ? faded(theme.accent, 0.16) : faded(theme.raised, 0.6), kRadius);
    Area rest = area;
    row.drawMark(rest.takeLeft(26, 2));
    const Area more = rest.takeRight(24, 2);
    if (iconButton(ui, "More", more, Icon::More, true)) ui.menu = {more, menuOfRow(scene, row)};

    const bool starts = scene.editor.workspace.requests.field == editor::nameFieldOf(row.list, row.name);
    if (row.rename && (starts || (ui.typing && ui.typing->id == ui.idOf("Name")))) {
        textField(ui, "Name", rest, {row.name, row.rename, {}, starts});
    } else {
        const double spare = std::max(rest.w - ui.textWidth(row.name) - kGap, rest.w * 0.4);
        ui.text(rest.takeRight(std::min(ui.textWidth(row.aside, Font::Small), spare), 4), row.aside,
                {row.asideColor, Font::Small});
        ui.text(rest, row.name, {row.isDim ? theme.faint : theme.text});
    }
    const Touch touch = ui.touch("", area, {.text = row.aside});
    if (touch.hovered && !row.tooltip.empty()) ui.tooltip(area, row.tooltip);
    if (touch.hovered && row.move) ui.hint = "Drag to reorder, double-click to rename";
    if (touch.rightClicked) openContextMenu(ui, menuOfRow(scene, row));
    if (touch.doubleClicked && row.rename) startingToRename(scene, row)();
    if (row.move) dragRow(ui, touch, rows, row);
    return touch;
}

}  // namespace flipsheet::ui
