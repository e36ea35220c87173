#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/grouping.hpp"
#include "app/editor/actions/showing.hpp"
#include "app/editor/actions/slicing.hpp"
#include "app/editor/actions/viewing.hpp"
#include "app/editor/commands/command_table.hpp"
#include "app/editor/files/new_art.hpp"
#include "app/editor/files/presets.hpp"
#include "app/editor/files/source_link.hpp"
#include "core/edit/sprites.hpp"

namespace flipsheet::editor {
namespace {

Rect lastPicked(const EditSession& session) {
    return session.doc().sprites.find(session.selection().sprites.back())->rect;
}

// clang-format off
constexpr Command kSheetCommands[] = {
    {.id = "sheet.detect", .menu = Menu::Sheet, .title = "Auto-slice", .keys = "Ctrl+R",
     .icon = kit::Icon::Detect, .need = needs::kPixels,
     .onTab = [](E e, P p) { detectAgain(e.jobs, p, p.session.selection().sheet); }},
    {.id = "sheet.cell", .menu = Menu::Sheet, .title = "Type a Cell Size", .icon = kit::Icon::Grid,
     .need = needs::kPixels, .onTab = [](E e, P) { typeInto(e.workspace, InspectorTab::Sheet, "Cell/W"); },
     .listing = Listing::PaletteOnly},
    {.id = "sheet.rows", .menu = Menu::Sheet, .title = "A Clip for Each Row", .icon = kit::Icon::Rows,
     .need = needs::kPixels, .onTab = [](E e, P p) { regroupSheet(e.messages, e.jobs, p, Grouping::Rows); },
     .listing = Listing::AfterGap},
    {.id = "sheet.columns", .menu = Menu::Sheet, .title = "A Clip for Each Column",
     .icon = kit::Icon::Columns,
     .need = needs::kPixels, .onTab = [](E e, P p) { regroupSheet(e.messages, e.jobs, p, Grouping::Columns); }},
    {.id = "sheet.one_clip", .menu = Menu::Sheet, .title = "One Clip for the Sheet",
     .icon = kit::Icon::Gallery,
     .need = needs::kPixels, .onTab = [](E e, P p) { regroupSheet(e.messages, e.jobs, p, Grouping::Sheet); }},
    {.id = "sheet.every", .menu = Menu::Sheet, .title = "Cut Rows into Clips of…", .need = needs::kPixels,
     .onTab = [](E e, P) { typeInto(e.workspace, InspectorTab::Sheet, "Clips of"); }},
    {.id = "sheet.presets", .menu = Menu::Sheet, .title = "Layout Presets…", .icon = kit::Icon::Board,
     .need = needs::kPixels, .onTab = [](E e, P p) { showPresets(e, p); }},
    {.id = "sheet.clip_of_row", .menu = Menu::Sheet, .title = "New Clip from This Row",
     .icon = kit::Icon::Rows,
     .need = needs::kSprites,
     .onTab = [](E e, P p) {
         newClip(e.workspace, p.session, p.session.layout().rowOf(lastPicked(p.session)));
     },
     .listing = Listing::AfterGap},
    {.id = "sheet.clip_of_column", .menu = Menu::Sheet, .title = "New Clip from This Column",
     .icon = kit::Icon::Columns, .need = needs::kSprites,
     .onTab = [](E e, P p) {
         newClip(e.workspace, p.session, p.session.layout().columnOf(lastPicked(p.session)));
     }},
    {.id = "sheet.append", .menu = Menu::Sheet, .title = "Add Picked Frames to the Clip", .keys = "Shift+A",
     .icon = kit::Icon::Append, .need = needs::kSpritesAndClip,
     .onTab = [](E, P p) { appendPickedSprites(p.session); }},
    {.id = "sheet.merge", .menu = Menu::Sheet, .title = "Merge", .keys = "M",
     .icon = kit::Icon::Merge, .need = needs::kSeveralSprites,
     .onTab = [](E, P p) { mergeSelected(p.session); },
     .listing = Listing::AfterGap},
    {.id = "sheet.split", .menu = Menu::Sheet, .title = "Split", .keys = "Shift+M",
     .icon = kit::Icon::Split, .need = needs::kSprites,
     .onTab = [](E e, P p) { splitSelected(e.messages, e.jobs, p); }},
    {.id = "sheet.forget", .menu = Menu::Sheet, .title = "Reset Manual Edits", .need = needs::kPixels,
     .onTab = [](E, P p) { forgetRepairs(p.session, p.art); }},
    {.id = "sheet.remove_vanished", .menu = Menu::Sheet, .title = "Remove Missing Frames",
     .need = needs::kVanished, .onTab = [](E, P p) { removeVanished(p.session); }},
    {.id = "sheet.replace", .menu = Menu::Sheet, .title = "Replace or Relink Image…", .icon = kit::Icon::Link,
     .need = needs::kSheet,
     .onTab = [](E e, P p) { askForImage(e.host, e.messages, p, p.session.selection().sheet); },
     .listing = Listing::AfterGap},
    {.id = "sheet.show", .menu = Menu::Sheet, .title = "Show Image in Folder", .icon = kit::Icon::Folder,
     .need = needs::kSheet, .onTab = [](E e, P p) { showInFolder(e, p.session.sheet()->path); }},
    {.id = "sheet.source", .menu = Menu::Sheet, .title = "Link to Source…", .need = needs::kSheet,
     .onTab = [](E e, P p) { askAboutSource(e.messages, p); }},
    {.id = "sheet.remove", .menu = Menu::Sheet, .title = "Remove Sheet and Its Frames",
     .icon = kit::Icon::Delete, .need = needs::kSheet,
     .onTab = [](E, P p) {
         p.session.commit("Remove Sheet",
                          edit::removeSheets(p.session.committed(), {p.session.selection().sheet}));
     }},
};
// clang-format on

}  // namespace

std::span<const Command> sheetCommands() {
    return kSheetCommands;
}

}  // namespace flipsheet::editor
