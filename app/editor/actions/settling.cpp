#include "app/editor/actions/settling.hpp"

#include "core/io/paths.hpp"
#include "core/project/disk_files.hpp"

namespace flipsheet::editor {

void settleConflict(Messages& messages, Tab& tab, const Problem& conflict, compare::Side side) {
    // Its values name files from where the project's bytes lie.
    const Path folder = tab.file.path.empty() ? Path("/") : io::linkTarget(tab.file.path).parent_path();
    Result<Document> settled = compare::settle(
        tab.session.committed(), side, [&](const Problem& other) { return other == conflict; },
        project::namesOnDisk(folder));
    if (settled)
        tab.session.commit("Settle Conflict", *std::move(settled));
    else
        messages.notify(Tone::Warning, settled.error().message);
}

}  // namespace flipsheet::editor
