#include "app/editor/actions/showing.hpp"
#include "app/editor/commands/command_table.hpp"
#include "app/editor/files/exports.hpp"
#include "app/editor/files/moves_table.hpp"
#include "app/editor/files/opening.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/files/write_back.hpp"
#include "app/editor/page/downloads.hpp"
#include "core/project/write_back/write_back.hpp"

namespace flipsheet::editor {
namespace {

// clang-format off
constexpr Command kFileCommands[] = {
    {.id = "file.new", .menu = Menu::File, .title = "New Project", .keys = "Ctrl+N", .icon = kit::Icon::New,
     .onEditor = newProject},
    {.id = "file.open", .menu = Menu::File, .title = "Open…", .keys = "Ctrl+O", .icon = kit::Icon::Open,
     .onEditor = [](E e) { askToOpen(e.host, e.preferences, e.messages, FileQuestion::Kind::OpenFiles); }},
    {.id = "file.open_folder", .menu = Menu::File, .title = "Open Folder…", .keys = "Ctrl+Shift+O",
     .icon = kit::Icon::Folder,
     .onEditor = [](E e) { askToOpen(e.host, e.preferences, e.messages, FileQuestion::Kind::OpenFolder); }},
    {.id = "file.add", .menu = Menu::File, .title = "Add Sheets…", .keys = "Ctrl+I",
     .icon = kit::Icon::AddImage,
     .onTab = [](E e, P p) { askToAdd(e.host, e.messages, p); }},
    {.id = "file.save", .menu = Menu::File, .title = "Save", .keys = "Ctrl+S", .icon = kit::Icon::Save,
     .onTab = [](E e, P p) { save(e, p); }, .listing = Listing::AfterGap},
    {.id = "file.save_as", .menu = Menu::File, .title = "Save As…", .keys = "Ctrl+Shift+S",
     .onTab = [](E e, P p) { saveAs(e.host, e.messages, p); }},
    {.id = "file.download", .menu = Menu::File, .title = "Download Project as a Zip",
     .onTab = [](E e, P p) { downloadProject(e, p); }},
    {.id = "file.export_again", .menu = Menu::File, .title = "Export Again", .keys = "Ctrl+E",
     .icon = kit::Icon::Replay, .need = needs::kClip, .onTab = [](E e, P p) { exportAgain(e, p); },
     .listing = Listing::AfterGap},
    {.id = "file.export", .menu = Menu::File, .title = "Export…", .keys = "Ctrl+Shift+E",
     .icon = kit::Icon::Export, .need = needs::kClip,
     .onTab = [](E e, P p) { openExportDialog(e.host, e.workspace.dialog, e.messages, p); }},
    {.id = "file.write_back", .menu = Menu::File, .title = "Write Timing Back", .keys = "Ctrl+B",
     .icon = kit::Icon::Save,
     .need = {[](const Editor&, const Tab& p) { return project::hasDefinition(p.session.doc()); },
              "Open a Godot, Unity, Tiled or Aseprite JSON file"},
     .onTab = [](E e, P p) { writeTimingBack(e.jobs, p); }, .listing = Listing::WhileUsable},
    {.id = "file.export_moves", .menu = Menu::File, .title = "Export Table of Moves…", .icon = kit::Icon::Export,
     .need = needs::kClip, .onTab = [](E e, P p) { askToExportMoves(e.host, e.messages, p); },
     .listing = Listing::AfterGap},
    {.id = "file.import_moves", .menu = Menu::File, .title = "Import Table of Moves…", .icon = kit::Icon::Drop,
     .need = needs::kClip, .onTab = [](E e, P p) { askToImportMoves(e.host, e.messages, p); }},
    {.id = "file.show", .menu = Menu::File, .title = "Show Project in Folder", .icon = kit::Icon::Folder,
     .need = {[](const Editor&, const Tab& p) { return !p.file.path.empty(); }, "Save the project first"},
     .onTab = [](E e, P p) { showInFolder(e, p.file.path); }, .listing = Listing::AfterGap},
    {.id = "file.show_export", .menu = Menu::File, .title = "Show Export in Folder",
     .need = {[](const Editor&, const Tab& p) { return !p.session.doc().targets.empty(); }, "Export first"},
     .onTab = showExport},
    {.id = "file.close", .menu = Menu::File, .title = "Close Project", .keys = "Ctrl+W",
     .icon = kit::Icon::Close,
     .onTab = [](E e, P p) { closeTab(e, p); }, .listing = Listing::AfterGap},
    {.id = "file.quit", .menu = Menu::File, .title = "Quit", .keys = "Ctrl+Q", .icon = kit::Icon::Quit,
     .onEditor = quit},
};
// clang-format on

}  // namespace

std::span<const Command> fileCommands() {
    return kFileCommands;
}

}  // namespace flipsheet::editor
