#include "app/kit/menu.hpp"

#include <utility>

#include "app/kit/scroller.hpp"
#include "app/kit/ui.hpp"

namespace flipsheet::kit {
namespace {

constexpr double kItemHeight = 26;
constexpr double kGapHeight = 9;
constexpr double kMenuPadding = 5;

Area placeMenu(const Ui& ui, const PopupMenu& menu) {
    double width = 0;
    double height = 2 * kMenuPadding;
    for (const MenuItem& item : menu.items) {
        width = std::max(width,
                         ui.textWidth(item.title) + (item.keys.empty() ? 0 : ui.textWidth(item.keys) + 28));
        height += kItemHeight + (item.afterGap ? kGapHeight : 0);
    }
    const Area room = ui.window().inset(6);
    Area box{menu.anchor.x, menu.anchor.bottom() + 2,
             std::clamp(width + 62, std::min(menu.anchor.w, 520.0), 520.0), height};
    const double below = room.bottom() - box.y;
    const double above = menu.anchor.y - 2 - room.y;
    if (height > below && above > below) box.y = menu.anchor.y - 2 - std::min(height, above);
    box.h = std::min(height, std::max(above, below));
    box.x = std::max(std::min(box.x, room.right() - box.w), room.x);
    return box;
}

bool stepHighlight(Ui& ui, PopupMenu& menu) {
    const int count = static_cast<int>(menu.items.size());
    const int by = ui.takeKey("Down") ? 1 : ui.takeKey("Up") ? -1 : 0;
    if (by == 0) return false;
    if (menu.highlighted < 0 && by < 0) menu.highlighted = 0;
    for (int tried = 0; tried < count; ++tried) {
        menu.highlighted = (menu.highlighted + by + count) % count;
        if (menu.items[menu.highlighted].whyDisabled.empty()) break;
    }
    return true;
}

void drawItem(Ui& ui, Area row, const MenuItem& item, bool highlighted) {
    const Theme& theme = ui.theme;
    const bool enabled = item.whyDisabled.empty();
    if (highlighted && enabled) ui.fill(row, theme.raised, 4);
    const Rgba mark = !enabled ? theme.faint : item.checked ? theme.accent : theme.dim;
    ui.icon(row.takeLeft(32), item.checked ? Icon::Check : item.icon, mark, Font::SmallIcon);
    row.takeRight(10);
    ui.text(row.takeRight(ui.textWidth(item.keys)), item.keys, {enabled ? theme.dim : theme.faint});
    ui.text(row, item.title, {.color = enabled ? theme.text : theme.faint, .keepsEnd = true});
}

// Gives the item that was chosen, if any.
const MenuItem* drawItems(Ui& ui, PopupMenu& menu, const Area& box) {
    const bool stepped = stepHighlight(ui, menu);
    Scroller list(ui, "List", box.inset(0, kMenuPadding));
    if (menu.isNew) list.scrollToTop();
    const MenuItem* chosen = nullptr;
    for (int index = 0; index < std::ssize(menu.items); ++index) {
        const MenuItem& item = menu.items[index];
        if (item.afterGap) ui.fill(list.take(kGapHeight).inset(12, 0).centredRow(1), ui.theme.line);
        const Area row = list.take(kItemHeight).inset(kMenuPadding, 0);
        if ((stepped || menu.isNew) && index == menu.highlighted) ui.wantsInView = row;
        const Ui::Scope scope(ui, item.title, index + 1);
        const Touch touch = ui.touch("", row, {.text = item.whyDisabled});
        if (touch.hovered && (touch.pressed || ui.input.pointerMoved)) menu.highlighted = index;
        if (touch.hovered) ui.tooltip(row, item.whyDisabled);
        const bool entered = index == menu.highlighted && (ui.takeKey("Enter") || ui.takeKey("Space"));
        if ((touch.clicked || entered) && item.whyDisabled.empty()) chosen = &item;
        drawItem(ui, row, item, index == menu.highlighted);
    }
    return chosen;
}

}  // namespace

void openContextMenu(Ui& ui, std::vector<MenuItem> items) {
    ui.menu = {{ui.pointer().x, ui.pointer().y, 0, 0}, std::move(items)};
}

void drawMenu(Ui& ui) {
    if (!ui.menu) return;
    ui.beginLayer("Menu");
    const Ui::Scope scope(ui, "Menu");
    PopupMenu& menu = *ui.menu;
    const Area box = placeMenu(ui, menu);
    ui.shadow(box, 7);
    ui.fill(box, ui.theme.panel, 7);
    ui.outline(box, ui.theme.line, 7);
    const MenuItem* chosen = drawItems(ui, menu, box);
    if (chosen != nullptr && chosen->run) chosen->run();
    const bool pressedOutside =
        !std::exchange(menu.isNew, false) && ui.input.pressed && !box.contains(ui.pointer());
    if (chosen != nullptr || pressedOutside || ui.takeKey("Escape")) ui.menu.reset();
}

}  // namespace flipsheet::kit
