#include "app/editor/files/moves_table.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/base/file_names.hpp"
#include "core/base/strings.hpp"
#include "core/project/moves/importing.hpp"

namespace flipsheet::editor {
namespace {

constexpr const char* kTableRefused = ". The table changed nothing.";

void tellOfImportedMoves(Messages& messages, const Path& file, const project::ImportedMoves& imported) {
    const std::string name = file.filename().string();
    const bool changed = !imported.changes.empty();
    const std::string summary =
        changed ? fmt::format("{} changed {}.", name, counted(std::ssize(imported.changes), "clip"))
                : fmt::format("{} changes nothing.", name);
    messages.notify(!imported.warnings.empty() ? Tone::Warning
                    : changed                  ? Tone::Success
                                               : Tone::Info,
                    summary + firstLinesOf(imported.changes, 5) + firstLinesOf(imported.warnings, 3));
}

void importMovesTable(Jobs& jobs, const Tab& tab, const Path& file) {
    jobs.start({JobKind::Open, tab.id}, fmt::format("Reading {}", file.filename().string()),
               [file, id = tab.id, before = tab.session.committed()](Progress&) {
                   return finishIn(id, [file, before, imported = project::importMoves(before, file)](
                                           Editor& done, Tab& owner) {
                       if (owner.session.committed() != before)
                           return importMovesTable(done.jobs, owner, file);
                       std::erase_if(done.messages.notices, [](const Notice& notice) {
                           return notice.text.ends_with(kTableRefused);
                       });
                       if (!imported) return done.messages.report({imported.error().message + kTableRefused});
                       owner.session.commit("Import Table of Moves", imported->doc);
                       tellOfImportedMoves(done.messages, file, *imported);
                   });
               });
}

}  // namespace

void askToExportMoves(const Host& host, Messages& messages, const Tab& tab) {
    messages.askForFiles({FileQuestion::Kind::Save,
                          "Export Table of Moves",
                          folderOf(host, tab) / portableName(tab.file.title + "_moves.csv"),
                          {".csv"}},
                         [id = tab.id](Editor& answered, const std::vector<Path>& paths) {
                             Tab* open = answered.tabs.find(id);
                             if (open == nullptr) return;
                             Path file = paths.front();
                             if (!file.has_extension()) file += ".csv";
                             exportTo(answered, *open, {{.format = "moves", .path = file}});
                         });
}

void askToImportMoves(const Host& host, Messages& messages, const Tab& tab) {
    messages.askForFiles({FileQuestion::Kind::OpenFile,
                          "Import Table of Moves",
                          folderOf(host, tab),
                          {".csv", ".tsv", ".txt"}},
                         [id = tab.id](Editor& answered, const std::vector<Path>& paths) {
                             if (const Tab* open = answered.tabs.find(id))
                                 importMovesTable(answered.jobs, *open, paths.front());
                         });
}

bool dropMovesTable(Editor& editor, const std::vector<Path>& paths) {
    const std::string ending = paths.size() == 1 ? lowerCase(paths.front().extension().string()) : "";
    if (ending != ".csv" && ending != ".tsv") return false;
    if (const Tab* tab = editor.tabs.current())
        importMovesTable(editor.jobs, *tab, paths.front());
    else
        editor.messages.notify(Tone::Warning,
                               "A table of moves changes a project. Open that first, then drop the table.");
    return true;
}

}  // namespace flipsheet::editor
