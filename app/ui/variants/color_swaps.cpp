#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/editor/layers/look_findings.hpp"
#include "app/editor/layers/variant_actions.hpp"
#include "app/ui/variants/variant_panes.hpp"
#include "core/image/recoloring.hpp"
#include "core/model/draw_list.hpp"

namespace flipsheet::ui {
namespace {

constexpr double kSwatchPitch = 25;
constexpr std::size_t kMostSwapsListed = 60;
// Asked for when a colour is chosen, as its fields may lie below the window's edge.
constexpr std::string_view kSwapFields = "Inspector/Swap";

Rgba swappedIn(const Variant& variant, Rgba color) {
    for (const ColorSwap& swap : variant.swaps)
        if (rgbOf(swap.from) == rgbOf(color)) return swap.to;
    return color;
}

// The art's colour is at the top left, and what it becomes at the bottom right.
void drawSwatch(const Scene& scene, const Area& area, Rgba from, Rgba to) {
    Ui& ui = scene.ui;
    const Touch touch = ui.touch(formatColor(from), area, {.text = formatColor(to), .takesFocus = true});
    ui.fill(area, to);
    if (to != from)
        ui.polygon({area.corner(), {area.right() - 4, area.y}, {area.x, area.bottom() - 4}}, from);
    const bool isChosen = scene.editor.workspace.tools.color == from;
    ui.outline(area.inset(isChosen ? -2 : 0),
               isChosen ? ui.theme.accent : faded(ui.theme.text, touch.hovered ? 0.9 : 0.18),
               isChosen ? 2 : 0, isChosen ? 2 : 1);
    focusRing(ui, touch, area);
    if (touch.hovered)
        ui.tooltip(area, to == from ? formatColor(from) : formatColor(from) + " becomes " + formatColor(to));
    if (touch.clicked)
        scene.act.onEditor([from](Editor& editor) {
            editor.workspace.tools.color = from;
            editor.workspace.requests.field = kSwapFields;
        });
}

void drawSwatches(const Scene& scene, Form& form, double width, const Variant& variant,
                  const std::vector<Rgba>& colors) {
    const int count = static_cast<int>(colors.size());
    const int columns = std::max(static_cast<int>(width / kSwatchPitch), 1);
    const int rows = (count + columns - 1) / columns;
    const Area room = form.row(rows * kSwatchPitch);
    const Ui::Scope scope(scene.ui, "Palette");
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Area cell{room.x + index % columns * kSwatchPitch, room.y + row * kSwatchPitch, kSwatchPitch,
                        kSwatchPitch};
        drawSwatch(scene, cell.inset(1.5), colors[index], swappedIn(variant, colors[index]));
    }
}

void editSwap(const Scene& scene, Form& form, const Variant& variant, Rgba from) {
    const Change<Rgba> swapping = scene.act.calling<Rgba>(
        [from](Editor&, Tab& tab, Rgba to, Phase phase) { editor::swapColor(tab, {from, to}, phase); });
    const Rgba to = swappedIn(variant, from);
    Area row = form.labelled("Becomes");
    const Area undo = row.takeRight(22, 2).centredRow(22);
    colorField(scene.ui, "Becomes", row, to, swapping);
    if (to != from && iconButton(scene.ui, "Back to " + formatColor(from), undo, Icon::Close, true))
        swapping(from, Phase::Commit);
    // A drag starts from the colour as it was, so that passing through grey loses no hue.
    const Variant* committed = scene.session.committed().variantNamed(variant.name);
    const Hsv start = hsvOf(committed != nullptr ? swappedIn(*committed, from) : to), now = hsvOf(to);
    const auto slider = [&](std::string_view label, double Hsv::* part, double most, std::string_view unit) {
        form.number(label, {.value = std::round(now.*part * most),
                            .change =
                                [=](double value, Phase phase) {
                                    Hsv edited = start;
                                    edited.*part = value / most;
                                    swapping(colorOf(edited), phase);
                                },
                            .least = 0,
                            .most = most,
                            .unit = unit,
                            .barEnd = most});
    };
    slider("Hue", &Hsv::hue, 360, "°");
    slider("Saturation", &Hsv::saturation, 100, "%");
    slider("Brightness", &Hsv::value, 100, "%");
}

bool isPickingColor(const Scene& scene) {
    return scene.editor.workspace.tools.picksColor && !scene.doc().variants.empty() &&
           scene.editor.workspace.panes.inspector == editor::InspectorTab::Look;
}

std::optional<Point> sourcePixelOf(const DrawItem& item, Point shown) {
    const Rect& place = item.place;
    if (!place.contains(shown)) return std::nullopt;
    const Point upright{item.flipX ? place.right() - 1 - shown.x : shown.x - place.x,
                        item.flipY ? place.bottom() - 1 - shown.y : shown.y - place.y};
    return item.source.corner() + (item.turn == Turn::None ? upright
                                   : item.turn == Turn::Clockwise
                                       ? Point{place.h - 1 - upright.y, upright.x}
                                       : Point{upright.y, place.w - 1 - upright.x});
}

void pickColorBy(const Scene& scene, const Canvas& canvas, SheetId sheet, std::optional<Point> pixel) {
    const Touch touch = scene.ui.touch("Canvas", canvas.area(), {.cursor = Cursor::Cross});
    if (touch.hovered) scene.ui.hint = "Click the colour that is to be swapped";
    if (touch.clicked && pixel)
        scene.act([sheet, pixel](Editor& editor, Tab& tab) {
            editor::pickColorAt(editor.workspace.tools, tab, sheet, *pixel);
            editor.workspace.requests.field = kSwapFields;
        });
}

}  // namespace

void inspectColors(const Scene& scene, Form& form, const Variant& variant) {
    Ui& ui = scene.ui;
    const editor::Tools& tools = scene.editor.workspace.tools;
    Area heading = form.heading("Colours");
    const double width = heading.w + ui.textWidth("Colours", Font::Strong) + kGap;
    if (button(ui, "Pick a Colour on the Art", heading.takeRight(24, 4).centred(24, 24),
               {.icon = Icon::Eyedropper,
                .showsTitle = false,
                .look = Look::Quiet,
                .isOn = tools.picksColor,
                .tooltip = "Pick a Colour on the Art"}))
        scene.act.onEditor(
            [](Editor& editor) { editor.workspace.tools.picksColor = !editor.workspace.tools.picksColor; });
    ui.text(heading, "only in " + variant.name, {ui.theme.dim, Font::Small});

    std::vector<Rgba> colors =
        scene.tab.findings.palette ? scene.tab.findings.palette->colors : std::vector<Rgba>();
    const auto list = [&](Rgba color) {
        if (std::ranges::count(colors, color) == 0) colors.push_back(color);
    };
    for (std::size_t i = 0; i < std::min(variant.swaps.size(), kMostSwapsListed); ++i)
        list(variant.swaps[i].from);
    if (tools.color) list(*tools.color);
    drawSwatches(scene, form, width, variant, colors);
    if (tools.color)
        editSwap(scene, form, variant, *tools.color);
    else
        form.note("Click a colour to swap it.");

    Area row = form.row();
    if (scene.editor.workspace.requests.field == kSwapFields) ui.wantsInView = row;
    if (button(ui, "Reset", row.takeRight(64, 4),
               {.tooltip = "Swap no colours in this variant",
                .whyDisabled = variant.swaps.empty() ? "This variant swaps no colours" : ""}))
        scene.act([](Editor&, Tab& tab) { editor::resetColors(tab); });
    if (button(ui, "Learn from a Sheet…", row,
               {.tooltip = "Take the swaps from a recoloured copy of a sheet or layer"}))
        scene.act([](Editor& editor, Tab& tab) { editor::askToLearnColors(editor, tab, false); });
}

bool pickColorOnSheet(const Scene& scene, const Canvas& canvas) {
    if (!isPickingColor(scene)) return false;
    pickColorBy(scene, canvas, scene.selection().sheet, canvas.pixelAt(scene.ui.pointer()));
    return true;
}

bool pickColorOnFrame(const Scene& scene, const Canvas& canvas, const Frame& frame) {
    if (!isPickingColor(scene)) return false;
    const DrawItem item = drawList(scene.doc(), frame).front();
    const Point pixel = canvas.pixelAt(scene.ui.pointer());
    pickColorBy(scene, canvas, item.sheet, sourcePixelOf(item, pixel));
    return true;
}

}  // namespace flipsheet::ui
