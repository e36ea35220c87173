#include "app/editor/actions/editing.hpp"
#include "app/editor/actions/fight_editing.hpp"
#include "app/editor/commands/command_table.hpp"

namespace flipsheet::editor {
namespace {

// clang-format off
constexpr Command kEditCommands[] = {
    {.id = "edit.undo", .menu = Menu::Edit, .title = "Undo", .keys = "Ctrl+Z",
     .icon = kit::Icon::Undo, .need = needs::kUndo, .onTab = [](E, P p) { p.session.undo(); },
     .repeats = true},
    {.id = "edit.redo", .menu = Menu::Edit, .title = "Redo", .keys = "Ctrl+Shift+Z Ctrl+Y",
     .icon = kit::Icon::Redo, .need = needs::kRedo, .onTab = [](E, P p) { p.session.redo(); },
     .repeats = true},
    {.id = "edit.history", .menu = Menu::Edit, .title = "History…", .keys = "Ctrl+H",
     .icon = kit::Icon::History,
     .onTab = [](E e, P) { e.workspace.dialog = HistoryDialog{}; }},
    {.id = "edit.cut", .menu = Menu::Edit, .title = "Cut", .keys = "Ctrl+X",
     .icon = kit::Icon::Cut, .need = needs::kSubject,
     .onTab = [](E e, P p) {
         copySelection(e.workspace, e.clipboard, p.session);
         deleteSelected(e.workspace, p.session);
     }, .listing = Listing::AfterGap},
    {.id = "edit.copy", .menu = Menu::Edit, .title = "Copy", .keys = "Ctrl+C",
     .icon = kit::Icon::Copy, .need = needs::kSubject,
     .onTab = [](E e, P p) { copySelection(e.workspace, e.clipboard, p.session); }},
    {.id = "edit.paste", .menu = Menu::Edit, .title = "Paste", .keys = "Ctrl+V",
     .icon = kit::Icon::Paste, .need = needs::kClipboard,
     .onTab = [](E e, P p) { paste(e.clipboard, e.messages, e.jobs, p); }},
    {.id = "edit.duplicate", .menu = Menu::Edit, .title = "Duplicate", .keys = "Ctrl+D",
     .icon = kit::Icon::Duplicate, .need = needs::kClip,
     .onTab = [](E e, P p) { duplicateSelected(e.workspace, e.messages, e.jobs, p); }},
    {.id = "edit.delete", .menu = Menu::Edit, .title = "Delete", .keys = "Delete Backspace",
     .icon = kit::Icon::Delete, .need = needs::kSubject,
     .onTab = [](E e, P p) { deleteSelected(e.workspace, p.session); }},
    {.id = "edit.rename_everywhere", .menu = Menu::Edit, .title = "Rename Everywhere…",
     .icon = kit::Icon::Rename,
     .onTab = [](E e, P p) { askToRenameSelected(e.workspace, e.messages, p.session); }},
    {.id = "edit.select_all", .menu = Menu::Edit, .title = "Select All", .keys = "Ctrl+A",
     .icon = kit::Icon::SelectAll, .onTab = [](E e, P p) { selectAll(e.workspace, p.session); },
     .listing = Listing::AfterGap},
    {.id = "edit.deselect", .menu = Menu::Edit, .title = "Deselect", .keys = "Escape",
     .onTab = [](E e, P p) { deselect(e.workspace, p.session); }},
    {.id = "edit.nudge_left", .menu = Menu::Edit, .title = "Nudge Left, or Step Back", .keys = "Left",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {-1, 0}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_far_left", .menu = Menu::Edit, .title = "Nudge Further Left", .keys = "Shift+Left",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {-8, 0}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_right", .menu = Menu::Edit, .title = "Nudge Right, or Step Forward", .keys = "Right",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {1, 0}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_far_right", .menu = Menu::Edit, .title = "Nudge Further Right", .keys = "Shift+Right",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {8, 0}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_up", .menu = Menu::Edit, .title = "Nudge Up, or Previous Clip", .keys = "Up",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {0, -1}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_far_up", .menu = Menu::Edit, .title = "Nudge Further Up", .keys = "Shift+Up",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {0, -8}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_down", .menu = Menu::Edit, .title = "Nudge Down, or Next Clip", .keys = "Down",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {0, 1}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
    {.id = "edit.nudge_far_down", .menu = Menu::Edit, .title = "Nudge Further Down", .keys = "Shift+Down",
     .onTab = [](E e, P p) { nudge(e.workspace, e.messages, p, {0, 8}); }, .listing = Listing::PaletteOnly,
     .repeats = true},
};
// clang-format on

}  // namespace

std::span<const Command> editCommands() {
    return kEditCommands;
}

}  // namespace flipsheet::editor
