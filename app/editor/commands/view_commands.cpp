#include "app/editor/actions/showing.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/commands/command_table.hpp"

namespace flipsheet::editor {
namespace {

// clang-format off
constexpr Command kViewCommands[] = {
    {.id = "view.zoom_in", .menu = Menu::View, .title = "Zoom In", .keys = "Ctrl+=",
     .icon = kit::Icon::ZoomIn,
     .onTab = [](E e, P) { e.workspace.requests.zoom = kit::Zoom::In; }, .repeats = true},
    {.id = "view.zoom_out", .menu = Menu::View, .title = "Zoom Out", .keys = "Ctrl+-",
     .icon = kit::Icon::ZoomOut,
     .onTab = [](E e, P) { e.workspace.requests.zoom = kit::Zoom::Out; }, .repeats = true},
    {.id = "view.fit", .menu = Menu::View, .title = "Fit", .keys = "Ctrl+0", .icon = kit::Icon::Fit,
     .onTab = [](E e, P) { e.workspace.requests.zoom = kit::Zoom::Fit; }},
    {.id = "view.expand", .menu = Menu::View, .title = "Expand the Pane", .keys = "F",
     .icon = kit::Icon::Expand,
     .onTab = [](E e, P) { toggleExpanded(e.workspace.panes, e.workspace.focus.pane); },
     .isOn = [](const Editor& e) { return e.workspace.panes.expanded != Pane::None; }},
    {.id = "view.onion", .menu = Menu::View, .title = "Onion Skin", .keys = "F3", .icon = kit::Icon::Onion,
     .onTab = [](E e, P) { toggle(e.workspace.overlays.onionSkin); },
     .isOn = [](const Editor& e) { return e.workspace.overlays.onionSkin; }, .listing = Listing::AfterGap},
    {.id = "view.trace", .menu = Menu::View, .title = "Motion Trail", .keys = "F4",
     .icon = kit::Icon::Trace,
     .onTab = [](E e, P) { toggle(e.workspace.overlays.trace); },
     .isOn = [](const Editor& e) { return e.workspace.overlays.trace; }},
    {.id = "view.markers", .menu = Menu::View, .title = "Boxes and Points", .keys = "F7",
     .icon = kit::Icon::Visible, .onTab = [](E e, P) { toggle(e.workspace.overlays.markers); },
     .isOn = [](const Editor& e) { return e.workspace.overlays.markers; }},
    {.id = "view.compare", .menu = Menu::View, .title = "Compare with the Saved or Pinned Version", .keys = "F8",
     .icon = kit::Icon::Compare, .onTab = [](E e, P) { toggle(e.workspace.overlays.compares); },
     .isOn = [](const Editor& e) { return e.workspace.overlays.compares; }},
    {.id = "view.smooth", .menu = Menu::View, .title = "Smooth Pictures",
     .onTab = [](E, P p) { p.art.setSmooth(!p.art.isSmooth()); },
     .isOn = [](const Editor& e) { return e.tabs.current() != nullptr && e.tabs.current()->art.isSmooth(); }},
    {.id = "view.gallery", .menu = Menu::View, .title = "Gallery", .keys = "F9", .icon = kit::Icon::Gallery,
     .onTab = [](E e, P) { showGallery(e.workspace, !e.workspace.panes.showsGallery); },
     .isOn = [](const Editor& e) { return e.workspace.panes.showsGallery; }, .listing = Listing::AfterGap},
    {.id = "view.moves", .menu = Menu::View, .title = "Table of Moves", .keys = "Shift+F9",
     .icon = kit::Icon::Table, .onTab = [](E e, P) { showMoves(e.workspace, !e.workspace.panes.showsMoves); },
     .isOn = [](const Editor& e) { return e.workspace.panes.showsMoves; }},
    {.id = "view.stage", .menu = Menu::View, .title = "Stage", .keys = "F5", .icon = kit::Icon::Stage,
     .onTab = [](E e, P) { showStage(e.workspace, !e.workspace.panes.showsStage); },
     .isOn = [](const Editor& e) { return e.workspace.panes.showsStage; }},
    {.id = "view.problems", .menu = Menu::View, .title = "Problems…", .icon = kit::Icon::Warning,
     .onTab = [](E e, P) { e.workspace.dialog = ProblemsDialog{}; }},
    {.id = "view.game_frames", .menu = Menu::View, .title = "Time in Game Frames", .keys = "U",
     .icon = kit::Icon::Timer, .onEditor = [](E e) { toggleTimeUnit(e.preferences); },
     .isOn = [](const Editor& e) { return e.preferences.unit == TimeUnit::GameFrames; },
     .listing = Listing::AfterGap},
    {.id = "view.theme", .menu = Menu::View, .title = "Light Theme", .icon = kit::Icon::Theme,
     .onEditor = [](E e) { toggle(e.preferences.lightTheme); },
     .isOn = [](const Editor& e) { return e.preferences.lightTheme; }},
    {.id = "view.larger", .menu = Menu::View, .title = "Larger Interface", .keys = "Ctrl+Shift+=",
     .onEditor = [](E e) { changeScale(e.preferences, e.workspace.displayScale, 1); }},
    {.id = "view.smaller", .menu = Menu::View, .title = "Smaller Interface", .keys = "Ctrl+Shift+-",
     .onEditor = [](E e) { changeScale(e.preferences, e.workspace.displayScale, -1); }},
    {.id = "view.display_scale", .menu = Menu::View, .title = "Follow the Display's Scale",
     .onEditor = [](E e) { e.preferences.scale = 0; },
     .isOn = [](const Editor& e) { return e.preferences.scale == 0; }},
    {.id = "view.next_pane", .menu = Menu::View, .title = "Focus the Next Pane", .keys = "F6",
     .onEditor = [](E e) { focusNextPane(e.workspace); }, .listing = Listing::PaletteOnly},
    {.id = "view.inspect_clip", .menu = Menu::View, .title = "Inspect the Clip", .keys = "Alt+1",
     .onTab = [](E e, P) { e.workspace.panes.inspector = InspectorTab::Clip; },
     .listing = Listing::PaletteOnly},
    {.id = "view.inspect_frame", .menu = Menu::View, .title = "Inspect the Frame", .keys = "Alt+2",
     .onTab = [](E e, P) { e.workspace.panes.inspector = InspectorTab::Frame; },
     .listing = Listing::PaletteOnly},
    {.id = "view.inspect_sheet", .menu = Menu::View, .title = "Inspect the Sheet", .keys = "Alt+3",
     .onTab = [](E e, P) { e.workspace.panes.inspector = InspectorTab::Sheet; },
     .listing = Listing::PaletteOnly},
    {.id = "view.next_tab", .menu = Menu::View, .title = "Next Project", .keys = "Ctrl+Tab Ctrl+PageDown",
     .onEditor = [](E e) { showNextTab(e, 1); }, .listing = Listing::PaletteOnly},
    {.id = "view.previous_tab", .menu = Menu::View, .title = "Previous Project",
     .keys = "Ctrl+Shift+Tab Ctrl+PageUp", .onEditor = [](E e) { showNextTab(e, -1); },
     .listing = Listing::PaletteOnly},

    {.id = "help.manual", .menu = Menu::Help, .title = "Manual", .keys = "Shift+F1", .icon = kit::Icon::Help,
     .onEditor = [](E e) { showManual(e, "editor"); }},
    {.id = "help.palette", .menu = Menu::Help, .title = "Find a Command…", .keys = "Ctrl+P Ctrl+Shift+P",
     .icon = kit::Icon::Search, .onEditor = [](E e) { e.workspace.dialog = PaletteDialog{}; }},
    {.id = "help.shortcuts", .menu = Menu::Help, .title = "Keyboard Shortcuts…", .keys = "F1",
     .icon = kit::Icon::Keyboard, .onEditor = [](E e) { e.workspace.dialog = ShortcutsDialog{}; }},
    {.id = "help.about", .menu = Menu::Help, .title = "About Flipsheet", .icon = kit::Icon::Info,
     .onEditor = [](E e) { e.workspace.dialog = AboutDialog{}; }},
};
// clang-format on

}  // namespace

std::span<const Command> viewCommands() {
    return kViewCommands;
}

}  // namespace flipsheet::editor
