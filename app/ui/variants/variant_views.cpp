#include <algorithm>
#include <array>
#include <cmath>

#include "app/editor/layers/look_findings.hpp"
#include "app/editor/layers/variant_actions.hpp"
#include "app/ui/clips/gallery.hpp"
#include "app/ui/command_widgets.hpp"
#include "app/ui/panes.hpp"
#include "app/ui/variants/variant_panes.hpp"
#include "core/model/draw_list.hpp"

namespace flipsheet::ui {
namespace {

std::function<void()> showingVariant(const Scene& scene, const std::string& name) {
    return [act = scene.act, name] { act([name](Editor&, Tab& tab) { editor::showVariant(tab, name); }); };
}

void drawVariantCard(const Scene& scene, const Clip& clip, const Variant& variant, const Area& card) {
    Ui& ui = scene.ui;
    const Ui::Scope scope(ui, variant.name);
    const editor::VariantPictures* made = scene.tab.findings.variantPictures.get();
    const std::string error =
        made != nullptr && made->errors.contains(variant.name) ? made->errors.at(variant.name) : "";
    const Touch touch = ui.touch("", card, {.text = error.empty() ? clip.name : error});
    const std::string changes = changesOf(variant);
    const Area area = drawGalleryCard(scene, card, touch, variant.name,
                                      !error.empty()    ? error
                                      : changes.empty() ? "as drawn"
                                                        : changes,
                                      &variant == scene.tab.art.shownVariant(scene.doc()));
    if (touch.hovered) ui.hint = "Click to show this variant";
    if (touch.hovered && !error.empty()) ui.tooltip(card, error);
    if (touch.pressed) showingVariant(scene, variant.name)();
    if (!error.empty()) return ui.icon(area, Icon::Warning, ui.theme.warning);

    const ClipLook& look = scene.look(clip);
    const int index = editor::frameWhenRepeating(look.schedule, scene.session.transport.clock());
    if (index < 0 || area.empty() || made == nullptr || !made->pictures.contains(variant.name)) return;
    const auto& pictures = made->pictures.at(variant.name);
    const auto picture = pictures.find(clip.frames[index]->sprite);
    const DrawItem item = drawList(scene.doc(), clip.frames[index]).front();
    if (picture == pictures.end() || item.vanished) return;
    const auto [at, unit] = placeThumbnail(ui, look.art, area);
    const Area place{at.x + item.place.x * unit, at.y + item.place.y * unit, item.place.w * unit,
                     item.place.h * unit};
    ui.picture(picture->second, picture->second->bounds(), place, {item.turn, item.flipX, item.flipY});
    ui.record("Picture", place);
}

}  // namespace

void drawVariantSwitch(const Scene& scene, Area& area) {
    Ui& ui = scene.ui;
    const Variant* shown = scene.tab.art.shownVariant(scene.doc());
    if (shown == nullptr) return;
    const Ui::Scope scope(ui, "Preview");
    Area strip = area.takeTop(kRowHeight + 8);
    ui.fill(strip, ui.theme.panel);
    strip = strip.inset(4, 0).takeTop(kRowHeight + 2);
    for (const std::string_view id : {"view.inspect_look", "variant.gallery"})
        commandIcon(scene, id, strip.takeRight(kToolSide, 1).centredRow(kToolSide));
    const Area room = strip.inset(4, 0).centredRow(kRowHeight);

    std::vector<Option> options;
    int chosen = 0;
    double width = 0;
    for (const Variant& variant : scene.doc().variants) {
        if (&variant == shown) chosen = static_cast<int>(options.size());
        options.push_back({variant.name});
        width += ui.textWidth(variant.name) + 14;
    }
    if (width > room.w)
        return dropdown(ui, "Variant", room, shown->name, [&] {
            std::vector<MenuItem> items;
            for (const Variant& variant : scene.doc().variants)
                items.push_back({.title = variant.name,
                                 .run = showingVariant(scene, variant.name),
                                 .checked = &variant == shown});
            return items;
        });
    ui.record("Variant", room, shown->name);
    if (const auto picked = segments(ui, "Variant", room, options, chosen, false))
        showingVariant(scene, scene.doc().variants[*picked]->name)();
}

void drawGallerySwitch(const Scene& scene, Area header) {
    if (scene.doc().variants.empty()) return;
    const std::array subjects{Option{"Clips", Icon::None, "Every clip, in the variant on show"},
                              Option{"Variants", Icon::None, "The selected clip, in every variant"}};
    if (const auto picked =
            segments(scene.ui, "Play", header.takeRight(std::min(header.w, 132.0)).centredRow(kRowHeight),
                     subjects, scene.editor.workspace.panes.showsVariants ? 1 : 0, false))
        scene.act.onEditor(
            [picked](Editor& editor) { editor::showAllVariants(editor.workspace, picked == 1); });
}

bool drawVariantGallery(const Scene& scene, const Area& area) {
    const Clip* clip = scene.session.clip();
    const auto& variants = scene.doc().variants;
    if (variants.empty() || !scene.editor.workspace.panes.showsVariants || clip == nullptr) return false;
    layOutGallery(scene.ui, area, static_cast<int>(variants.size()),
                  [&](int index, const Area& card) { drawVariantCard(scene, *clip, variants[index], card); });
    return true;
}

}  // namespace flipsheet::ui
