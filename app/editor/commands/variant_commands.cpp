#include "app/editor/commands/command_table.hpp"
#include "app/editor/layers/layer_actions.hpp"
#include "app/editor/layers/variant_actions.hpp"

namespace flipsheet::editor {
namespace {

constexpr Need kHasVariants{[](needs::E, needs::P p) { return !p.session.doc().variants.empty(); },
                            "Make a variant first"};
constexpr Need kHasLooks{[](needs::E, needs::P p) { return hasLooks(p); }, "Add a layer or a variant first"};
constexpr Need kHasLayers{
    [](needs::E, needs::P p) { return p.session.sheet() != nullptr && !p.session.sheet()->layers.empty(); },
    "The sheet has no layers"};
constexpr Need kHasLikeSheets{[](needs::E, needs::P p) {
                                  return p.session.sheet() != nullptr &&
                                         project::sheetsOfLayout(p.session.doc(), *p.session.sheet()).size() >
                                             1;
                              },
                              "No other sheet has this size"};

// clang-format off
constexpr Command kVariantCommands[] = {
    {.id = "layers.add", .menu = Menu::Sheet, .title = "Add Layers…", .icon = kit::Icon::Layers,
     .need = needs::kPixels, .onTab = [](E e, P p) { askForLayers(e, p); }, .listing = Listing::AfterGap},
    {.id = "layers.stack", .menu = Menu::Sheet, .title = "Stack Sheets of This Size as Layers",
     .need = kHasLikeSheets, .onTab = [](E e, P p) { stackSheetsOfLayout(e.jobs, p); },
     .listing = Listing::WhileUsable},
    {.id = "layers.unstack", .menu = Menu::Sheet, .title = "Unstack Layers", .need = kHasLayers,
     .onTab = [](E e, P p) { unstackSheet(e.jobs, p); }, .listing = Listing::WhileUsable},
    {.id = "variant.new", .menu = Menu::Sheet, .title = "New Variant", .icon = kit::Icon::Palette,
     .need = needs::kSheet, .onTab = [](E e, P p) { newVariant(e.workspace, p); }},
    {.id = "variant.learn", .menu = Menu::Sheet, .title = "Variants from Recoloured Sheets…",
     .need = needs::kPixels, .onTab = [](E e, P p) { askToLearnColors(e, p, true); }},

    {.id = "variant.next", .menu = Menu::View, .title = "Next Variant", .keys = "Y", .need = kHasVariants,
     .onTab = [](E, P p) { showNextVariant(p, 1); }, .listing = Listing::WhileUsable},
    {.id = "variant.previous", .menu = Menu::View, .title = "Previous Variant", .keys = "Shift+Y",
     .need = kHasVariants, .onTab = [](E, P p) { showNextVariant(p, -1); }, .listing = Listing::WhileUsable},
    {.id = "variant.gallery", .menu = Menu::View, .title = "Play All Variants", .icon = kit::Icon::Gallery,
     .need = kHasVariants,
     .onTab = [](E e, P) {
         showAllVariants(e.workspace, !(e.workspace.panes.showsGallery && e.workspace.panes.showsVariants));
     },
     .isOn = [](const Editor& e) { return e.workspace.panes.showsGallery && e.workspace.panes.showsVariants; },
     .listing = Listing::WhileUsable},
    {.id = "view.inspect_look", .menu = Menu::View, .title = "Inspect Layers and Variants", .keys = "Alt+4",
     .icon = kit::Icon::Palette, .need = kHasLooks,
     .onTab = [](E e, P) { e.workspace.panes.inspector = InspectorTab::Look; }, .listing = Listing::PaletteOnly},
};
// clang-format on

}  // namespace

std::span<const Command> variantCommands() {
    return kVariantCommands;
}

}  // namespace flipsheet::editor
