#include "app/editor/actions/showing.hpp"

#include "core/io/files.hpp"
#include "core/project/outputs/target_series.hpp"

namespace flipsheet::editor {

void showInFolder(Editor& editor, const Path& file) {
    if (!io::isPresent(file))
        return editor.messages.notify(Tone::Warning, shortPath(editor.host, file) + " is no longer there.");
    if (!editor.host.showInFolder)
        return editor.messages.notify(Tone::Info, "It is at " + shortPath(editor.host, file) + ".");
    editor.jobs.startQuietly({JobKind::ShowInFolder},
                             [file, show = editor.host.showInFolder](Progress& progress) -> Jobs::Finish {
                                 return [shown = show(file, progress)](Editor& done) {
                                     if (!shown) done.messages.report(shown.error());
                                 };
                             });
}

void showExport(Editor& editor, Tab& tab) {
    for (const ExportTarget& target : tab.session.committed().targets)
        for (const Path& path : project::pathsOf(tab.session.committed(), target)) {
            // Strips are named after their clips.
            const Path shown =
                target.format == "sheet" && target.strips && !io::isPresent(path) ? path.parent_path() : path;
            if (io::isPresent(shown)) return showInFolder(editor, shown);
        }
    editor.messages.notify(Tone::Warning, "Nothing has been exported yet.");
}

void showManual(Editor& editor, std::string_view page) {
    if (!editor.host.showManual) return;
    if (const Status shown = editor.host.showManual(std::string(page) + ".html"); !shown)
        return editor.messages.report(shown.error());
    editor.messages.notify(Tone::Info, "The manual opens in your browser.");
}

}  // namespace flipsheet::editor
