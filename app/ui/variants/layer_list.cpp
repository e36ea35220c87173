#include <fmt/core.h>

#include <array>

#include "app/editor/layers/layer_actions.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/variants/named_row.hpp"
#include "app/ui/variants/variant_panes.hpp"
#include "core/base/unicode.hpp"

namespace flipsheet::ui {
namespace {

// For a title that has little room.
std::string briefName(const Variant& variant) {
    constexpr std::size_t kMostBytes = 14;
    return variant.name.size() > kMostBytes ? std::string(truncatedUtf8(variant.name, kMostBytes - 1)) + "…"
                                            : variant.name;
}

void drawScopeSwitch(const Scene& scene, Form& form, const Variant& shown) {
    const std::string only = "Only " + briefName(shown);
    const std::array scopes{
        Option{only, Icon::None, "Hiding a layer or choosing its image changes this variant alone"},
        Option{"All variants", Icon::None, "Hiding a layer or choosing its image changes every variant"}};
    if (const auto picked = segments(scene.ui, "Change", form.row(), scopes,
                                     scene.editor.workspace.tools.editsAllVariants ? 1 : 0))
        scene.act.onEditor(
            [picked](Editor& editor) { editor.workspace.tools.editsAllVariants = picked == 1; });
}

// A layer as the variant on show has it.
struct ShownLayer {
    SheetId sheet{};
    Layer layer{};
    LayerChoice choice{};
    std::string fault{};
    bool isAlone = false;

    const Path& file() const { return choice.path.empty() ? layer.path : choice.path; }
    bool isHidden() const { return choice.hidden.value_or(layer.hidden); }
};

std::vector<MenuItem> itemsOfLayer(const Scene& scene, const ShownLayer& shown) {
    const auto doing = [&](auto action, const auto& subject) {
        return [act = scene.act, action, sheet = shown.sheet, subject] {
            act([=](Editor& editor, Tab& tab) { action(editor, tab, sheet, subject); });
        };
    };
    const std::string& name = shown.layer.name;
    const Variant* edited = editor::editedVariant(scene.editor.workspace.tools, scene.tab);
    std::vector<MenuItem> items;
    if (const std::string group = editor::groupOf(shown.layer); !group.empty()) {
        const auto hiding = [&](bool hidden) {
            return [act = scene.act, sheet = shown.sheet, member = shown.layer, hidden] {
                act([=](Editor& editor, Tab& tab) { editor::hideGroup(editor, tab, sheet, member, hidden); });
            };
        };
        items.push_back({"Hide All of " + group, hiding(true), Icon::Hidden});
        items.push_back({"Show All of " + group, hiding(false), Icon::Visible});
    }
    if (!shown.fault.empty())
        items.push_back({"Find the Image…", doing(editor::askToRelink, shown.file()), Icon::Link});
    items.push_back(
        {edited != nullptr ? fmt::format("Choose an Image for {}…", edited->name) : "Replace the Image…",
         doing(editor::askForLayerImage, name), Icon::Image});
    if (!shown.choice.path.empty())
        items.push_back({"Back to " + shown.layer.path.filename().string(), doing(editor::useOwnImage, name),
                         Icon::Undo});
    if (shown.isAlone) return items;
    items.push_back(
        {.title = scene.doc().variants.empty() ? "Remove Layer" : "Remove Layer from All Variants",
         .run = doing(editor::removeLayer, name),
         .icon = Icon::Delete,
         .afterGap = true,
         .whyDisabled = shown.layer.part.empty() ? "" : "A file's own layer can only be hidden"});
    return items;
}

void drawEye(const Scene& scene, const Area& area, const ShownLayer& shown) {
    Ui& ui = scene.ui;
    if (shown.isAlone) return ui.icon(area, Icon::Image, ui.theme.dim, Font::SmallIcon);
    const bool isHidden = shown.isHidden();
    const Touch touch = ui.touch("Eye", area, {.text = isHidden ? "hidden" : "shown", .takesFocus = true});
    // The accent marks what this variant has chosen for itself.
    ui.icon(area, isHidden ? Icon::Hidden : Icon::Visible,
            shown.choice.hidden ? ui.theme.accent
            : touch.hovered     ? ui.theme.text
            : isHidden          ? ui.theme.faint
                                : ui.theme.dim,
            Font::SmallIcon);
    focusRing(ui, touch, area);
    if (touch.hovered) {
        const Variant* edited = editor::editedVariant(scene.editor.workspace.tools, scene.tab);
        ui.tooltip(area,
                   (isHidden ? "Show" : "Hide") + (edited != nullptr              ? " in " + edited->name
                                                   : scene.doc().variants.empty() ? std::string()
                                                                                  : " in all variants"));
    }
    if (touch.clicked)
        scene.act([sheet = shown.sheet, name = shown.layer.name, isHidden](Editor& editor, Tab& tab) {
            editor::hideLayer(editor, tab, sheet, name, !isHidden);
        });
}

void drawLayerRow(const Scene& scene, const Area& rows, const ShownLayer& shown, int index, int count) {
    const Theme& theme = scene.ui.theme;
    const bool namesFile = !shown.fault.empty() || !shown.choice.path.empty();
    NamedRow row{
        .list = "Layers",
        .name = shown.layer.name,
        .index = index,
        .count = count,
        .isDim = shown.isHidden(),
        .aside = namesFile ? shown.file().filename().string() : "",
        .asideColor = shown.fault.empty() ? theme.accent : theme.danger,
        .tooltip = shown.fault.empty() ? editor::shortPath(scene.editor.host, shown.file()) : shown.fault,
        .drawMark = [&](const Area& mark) { drawEye(scene, mark, shown); },
        .moreItems = [&] { return itemsOfLayer(scene, shown); }};
    if (!shown.isAlone) {
        row.rename =
            scene.act.calling<std::string>([sheet = shown.sheet, name = row.name](
                                               Editor& editor, Tab& tab, const std::string& typed, Phase) {
                editor::renameLayer(editor, tab, sheet, name, typed);
            });
        row.move = [act = scene.act, sheet = shown.sheet, name = row.name, count](int to) {
            act([=](Editor& editor, Tab& tab) {
                editor::moveLayer(editor, tab, sheet, name, static_cast<std::size_t>(count - 1 - to));
            });
        };
    }
    drawNamedRow(scene, rows, row);
}

}  // namespace

void inspectLayers(const Scene& scene, Form& form, const Sheet& sheet) {
    const std::vector<Layer> layers = editor::listedLayers(scene.tab, sheet);
    const int count = static_cast<int>(layers.size());
    const Variant* variant = scene.tab.art.shownVariant(scene.doc());
    const editor::SheetArt* art = scene.tab.art.find(sheet);
    commandIcon(scene, "layers.add",
                form.heading(count > 1 ? "Layers" : "Image").takeRight(24).centred(24, 24), Icon::Add, true);
    if (variant != nullptr) drawScopeSwitch(scene, form, *variant);
    const Ui::Scope scope(scene.ui, "Layers");
    const Area rows = form.row(count * kNamedRowHeight);
    for (int index = 0; index < count; ++index) {
        const Layer& layer = layers[count - 1 - index];
        ShownLayer shown{sheet.id, layer, editor::choiceFor(variant, sheet, layer.name), {}, count == 1};
        if (art != nullptr && art->faults.contains(shown.file())) shown.fault = art->faults.at(shown.file());
        if (art != nullptr && !art->keyed && shown.file() == sheet.path) shown.fault = art->error;
        drawLayerRow(scene, rows, shown, index, count);
    }
    if (variant != nullptr && count > 1) form.note("Order and names are the same in all variants.");
}

}  // namespace flipsheet::ui
