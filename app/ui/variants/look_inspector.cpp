#include <fmt/format.h>

#include <algorithm>

#include "app/editor/layers/variant_actions.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/variants/named_row.hpp"
#include "app/ui/variants/variant_panes.hpp"
#include "core/base/strings.hpp"
#include "core/edit/variants.hpp"

namespace flipsheet::ui {
namespace {

void drawVariantRow(const Scene& scene, const Area& rows, int index) {
    Ui& ui = scene.ui;
    const Variant& variant = scene.doc().variants[index];
    const std::string name = variant.name;
    const bool isShown = &variant == scene.tab.art.shownVariant(scene.doc());
    const Touch touch = drawNamedRow(
        scene, rows,
        {.list = "Variants",
         .name = name,
         .index = index,
         .count = static_cast<int>(scene.doc().variants.size()),
         .isLit = isShown,
         .aside = changesOf(variant),
         .asideColor = ui.theme.dim,
         .tooltip = index == 0 ? "The first variant is exported unless another is asked for" : "",
         .drawMark =
             [&](const Area& mark) {
                 ui.ring(mark.centre(), 6, isShown ? ui.theme.accent : ui.theme.faint, 1.5);
                 if (isShown) ui.disc(mark.centre(), 3, ui.theme.accent);
             },
         .rename = scene.act.calling<std::string>(
             [name](Editor& editor, Tab& tab, const std::string& typed, Phase) {
                 editor::renameVariant(editor.messages, tab, name, typed);
             }),
         .move =
             [act = scene.act, name](int place) {
                 act.edit("Reorder Variants", Phase::Commit, [name, place](Document doc) {
                     return edit::moveVariant(std::move(doc), name, static_cast<std::size_t>(place));
                 });
             },
         .moreItems =
             [&] {
                 const auto remove = [act = scene.act, name] {
                     act([name](Editor& editor, Tab& tab) { editor::removeVariant(editor, tab, name); });
                 };
                 return std::vector<MenuItem>{{"Remove Variant", remove, Icon::Delete}};
             }});
    if (touch.pressed) scene.act([name](Editor&, Tab& tab) { editor::showVariant(tab, name); });
}

void inspectVariants(const Scene& scene, Form& form) {
    const int count = static_cast<int>(scene.doc().variants.size());
    commandIcon(scene, "variant.new", form.heading("Variants").takeRight(24).centred(24, 24), Icon::Add,
                true);
    if (count == 0)
        return form.note("A variant plays the same clips with layers hidden, other images or other colours.");
    const Ui::Scope scope(scene.ui, "Variants");
    const Area rows = form.row(count * kNamedRowHeight);
    for (int index = 0; index < count; ++index) drawVariantRow(scene, rows, index);
}

}  // namespace

std::string changesOf(const Variant& variant) {
    std::vector<std::string> parts;
    std::vector<Path> images;
    for (const LayerChoice& choice : variant.choices)
        if (!choice.path.empty() && (images.empty() || images.back() != choice.path))
            images.push_back(choice.path);
    if (!images.empty()) parts.push_back(counted(std::ssize(images), "image"));
    for (const bool hidden : {true, false})
        if (const auto count =
                std::ranges::count(variant.choices, std::optional(hidden), &LayerChoice::hidden);
            count > 0)
            parts.push_back(fmt::format("{} {}", count, hidden ? "hidden" : "shown"));
    if (!variant.swaps.empty()) parts.push_back(counted(std::ssize(variant.swaps), "colour"));
    return fmt::format("{}", fmt::join(parts, " · "));
}

void inspectLook(const Scene& scene, Form& form) {
    inspectVariants(scene, form);
    if (const Sheet* sheet = scene.session.sheet()) inspectLayers(scene, form, *sheet);
    if (const Variant* shown = scene.tab.art.shownVariant(scene.doc())) inspectColors(scene, form, *shown);
}

}  // namespace flipsheet::ui
