#include "app/kit/widgets.hpp"

namespace flipsheet::kit {
namespace {

struct Colors {
    Rgba ground, ink;
};

Colors buttonColors(const Theme& theme, const ButtonStyle& style, const Touch& touch) {
    const bool enabled = style.whyDisabled.empty();
    const double lift = !enabled ? 0 : touch.held ? 0.16 : touch.hovered ? 0.09 : 0;
    if (!enabled) return {style.look == Look::Quiet ? Rgba{} : faded(theme.raised, 0.5), theme.faint};
    if (style.isOn) return {faded(theme.accent, 0.18 + lift), theme.accent};
    switch (style.look) {
        case Look::Primary: return {mixed(theme.accent, theme.text, lift * 1.5), theme.onAccent};
        case Look::Danger: return {faded(theme.danger, 0.14 + lift), theme.danger};
        case Look::Quiet:
            return {faded(theme.text, lift), lift > 0 ? theme.text : mixed(theme.dim, theme.text, 0.3)};
        case Look::Plain: break;
    }
    return {mixed(theme.raised, theme.text, lift), theme.text};
}

}  // namespace

void label(Ui& ui, std::string_view name, const Area& area, std::string_view text, const TextStyle& style) {
    ui.record(name, area, text);
    if (!ui.text(area, text, style) && ui.isPointerIn(area)) ui.tooltip(area, text);
}

void emptyHint(Ui& ui, const Area& area, Icon icon, std::string_view text) {
    const double width = std::min(area.w - 32, 300.0);
    const double iconHeight = icon == Icon::None ? 0 : 30;
    Area block = area.centred(width, ui.paragraphHeight(width, text) + iconHeight);
    ui.record("Hint", block, text);
    ui.icon(block.takeTop(iconHeight).takeTop(20), icon, ui.theme.faint);
    ui.paragraph(block, text, {ui.theme.dim, Font::Body, Align::Centre});
}

Area badge(Ui& ui, Vec2 corner, std::string_view text, Rgba ground, Rgba ink) {
    const Area area{corner.x, corner.y, std::min(ui.textWidth(text, Font::Small), 220.0) + 8, 16};
    ui.fill(area, ground, 3);
    ui.text(area.inset(4, 0), text, {ink, Font::Small});
    return area;
}

void keyCap(Ui& ui, Area& row, std::string_view chord) {
    if (chord.empty()) return;
    const Area cap = row.takeRight(std::max(ui.textWidth(chord, Font::Small) + 12, 22.0), 4).centredRow(20);
    ui.fill(cap, faded(ui.theme.text, 0.08), 4);
    ui.text(cap, chord, {ui.theme.dim, Font::Small, Align::Centre});
}

void focusRing(Ui& ui, const Touch& touch, const Area& area) {
    if (touch.focused) ui.outline(area.inset(-2), ui.theme.accent, kRadius + 2, 1.5);
}

double buttonWidth(const Ui& ui, std::string_view title, Icon icon) {
    return ui.textWidth(title, Font::Strong) + (icon == Icon::None ? 24 : 44);
}

bool button(Ui& ui, std::string_view title, const Area& area, const ButtonStyle& style) {
    const bool enabled = style.whyDisabled.empty();
    const Touch touch = ui.touch(title, area,
                                 {.text = !enabled     ? "disabled"
                                          : style.isOn ? "on"
                                                       : "off",
                                  .takesFocus = style.takesFocus && enabled});
    const Colors colors = buttonColors(ui.theme, style, touch);
    ui.fill(area, colors.ground, kRadius);
    focusRing(ui, touch, area);
    bool isWhole = false;
    if (style.showsTitle) {
        const Font font = style.look == Look::Primary ? Font::Strong : Font::Body;
        const double iconWidth = style.icon == Icon::None ? 0 : 20;
        Area inside = area.centred(std::min(ui.textWidth(title, font) + iconWidth, area.w - 8), area.h);
        ui.icon(inside.takeLeft(iconWidth).takeLeft(14), style.icon, colors.ink, Font::SmallIcon);
        isWhole = ui.text(inside, title, {colors.ink, font});
    } else {
        ui.icon(area, style.icon, colors.ink, area.h < 24 ? Font::SmallIcon : Font::Icon);
    }
    if (touch.hovered) {
        std::string tip(style.tooltip.empty() && (!isWhole || !style.keys.empty()) ? title : style.tooltip);
        if (!enabled) tip += (tip.empty() ? "" : "\n") + std::string(style.whyDisabled);
        ui.tooltip(area, tip, style.keys);
    }
    return touch.clicked && enabled;
}

bool iconButton(Ui& ui, std::string_view title, const Area& area, Icon icon, bool takesFocus) {
    return button(ui, title, area,
                  {.icon = icon, .showsTitle = false, .look = Look::Quiet, .takesFocus = takesFocus});
}

std::optional<bool> checkbox(Ui& ui, std::string_view title, const Area& area, std::optional<bool> state) {
    const Theme& theme = ui.theme;
    Area rest = area;
    rest.w = std::min(area.w, ui.textWidth(title) + 26);
    const Touch touch = ui.touch(title, rest,
                                 {.text = !state   ? "mixed"
                                          : *state ? "on"
                                                   : "off",
                                  .takesFocus = true});
    const Area box = rest.takeLeft(16, 7).centredRow(16);
    if (state == false) {
        ui.fill(box, theme.well, 4);
        ui.outline(box, touch.hovered ? theme.dim : theme.faint, 4);
    } else {
        ui.fill(box, theme.accent, 4);
        ui.icon(box, state ? Icon::Check : Icon::Minus, theme.onAccent, Font::SmallIcon);
    }
    focusRing(ui, touch, box);
    if (!ui.text(rest, title, {theme.text}) && touch.hovered) ui.tooltip(area, title);
    return touch.clicked ? std::optional(state != true) : std::nullopt;
}

std::optional<int> segments(Ui& ui, std::string_view name, const Area& area, std::span<const Option> options,
                            int chosen, bool takesFocus) {
    const Theme& theme = ui.theme;
    ui.record(name, area, chosen >= 0 ? options[chosen].title : "Mixed");
    const Ui::Scope scope(ui, name);
    ui.fill(area, theme.well, kRadius);
    const auto widthOf = [&](const Option& option) {
        return option.icon == Icon::None ? ui.textWidth(option.title) : 18;
    };
    Area rest = area.inset(2);
    double spare = rest.w;
    for (const Option& option : options) spare -= widthOf(option);

    std::optional<int> picked;
    for (int index = 0; index < std::ssize(options); ++index) {
        const Option& option = options[index];
        const Area cell = rest.takeLeft(widthOf(option) + spare / static_cast<double>(options.size()));
        const Touch touch = ui.touch(option.title, cell, {.takesFocus = takesFocus});
        if (index == chosen) ui.fill(cell, faded(theme.accent, 0.2), 4);
        const Rgba ink = index == chosen ? theme.accent : touch.hovered ? theme.text : theme.dim;
        ui.icon(cell, option.icon, ink);
        if (option.icon == Icon::None) ui.text(cell, option.title, {ink, Font::Body, Align::Centre});
        focusRing(ui, touch, cell);
        if (touch.hovered) ui.tooltip(cell, option.tooltip);
        if (touch.clicked) picked = index;
    }
    return picked;
}

std::optional<int> tabs(Ui& ui, Area& row, std::span<const std::string_view> titles, int chosen) {
    ui.record("Tab", row, titles[chosen]);
    const Ui::Scope scope(ui, "Tab");
    std::optional<int> picked;
    for (int index = 0; index < std::ssize(titles); ++index) {
        Area tab = row.takeLeft(ui.textWidth(titles[index], Font::Strong) + 18);
        const Touch touch = ui.touch(titles[index], tab);
        ui.text(tab, titles[index],
                {index == chosen || touch.hovered ? ui.theme.text : ui.theme.dim,
                 index == chosen ? Font::Strong : Font::Body, Align::Centre});
        if (index == chosen) ui.fill(tab.takeBottom(2).inset(8, 0), ui.theme.accent);
        if (touch.pressed) picked = index;
    }
    return picked;
}

void dropdown(Ui& ui, std::string_view name, const Area& area, std::string_view shown,
              const std::function<std::vector<MenuItem>()>& items) {
    const Touch touch = ui.touch(name, area, {.text = shown, .takesFocus = true});
    ui.fill(area, mixed(ui.theme.raised, ui.theme.text, touch.hovered ? 0.08 : 0), kRadius);
    focusRing(ui, touch, area);
    Area inside = area.inset(8, 0);
    ui.icon(inside.takeRight(12, 2), Icon::Dropdown, ui.theme.dim, Font::SmallIcon);
    if (!ui.text(inside, shown, {.color = ui.theme.text, .keepsEnd = true}) && touch.hovered)
        ui.tooltip(area, shown);
    if (!touch.clicked) return;
    ui.menu = {area, items()};
    for (int index = 0; index < std::ssize(ui.menu->items); ++index)
        if (ui.menu->items[index].checked) ui.menu->highlighted = index;
}

std::optional<double> splitter(Ui& ui, std::string_view name, const Area& gap, double length, int sign) {
    const bool upright = gap.w < gap.h;
    const Touch touch = ui.touch(name, gap.inset(upright ? -2 : 0, upright ? 0 : -2),
                                 {.cursor = upright ? Cursor::ResizeX : Cursor::ResizeY});
    if (touch.hovered || touch.held) ui.fill(gap, faded(ui.theme.accent, 0.7));
    if (touch.pressed) ui.valueAtPress = length;
    if (!touch.drag) return std::nullopt;
    return ui.valueAtPress +
           (touch.drag == Phase::Cancel ? 0 : sign * (upright ? touch.delta.x : touch.delta.y));
}

}  // namespace flipsheet::kit
