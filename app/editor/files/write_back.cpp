#include "app/editor/files/write_back.hpp"

#include <fmt/core.h>

#include "app/editor/files/new_art.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "app/editor/page/real_folders.hpp"
#include "core/project/write_back/write_back.hpp"

namespace flipsheet::editor {
namespace {

void tellOfWrittenBack(Messages& messages, const project::WrittenBack& written) {
    for (const Error& error : written.errors) messages.report(error);
    if (!written.errors.empty() && written.files.empty()) return;
    std::string text = written.warnings.empty() ? "No timing differs, so nothing was written back."
                                                : "Nothing was written back.";
    std::vector<std::string> changes = written.changes;
    if (written.files.size() == 1) {
        const std::string name = written.files.front().filename().string();
        text = fmt::format("Wrote the timing into {}.", name);
        for (std::string& change : changes)
            if (change.starts_with(name + ": ")) change.erase(0, name.size() + 2);
    } else if (!written.files.empty()) {
        text = fmt::format("Wrote the timing into {} files.", written.files.size());
    }
    text += firstLinesOf(changes, 5) + firstLinesOf(written.warnings, 3);
    if (!written.leftToExports.empty()) text += "\n" + written.leftToExports;
    messages.notify(!written.warnings.empty() ? Tone::Warning
                    : written.files.empty()   ? Tone::Info
                                              : Tone::Success,
                    std::move(text));
}

// The disk is not watched during a job of this kind, so the written files are never taken for news.
void startWritingBack(Editor& editor, Tab& tab) {
    editor.jobs.startInTurn(
        {JobKind::WriteBack, tab.id}, "Writing timing back",
        [id = tab.id, doc = tab.session.committed(),
         cache = tab.art.cache()](Progress& progress) -> Jobs::Finish {
            return [id, written = project::writeBack(doc, *cache, progress)](Editor& done) {
                // Every step learns what the files say now, so that an undone duration
                // can be written too.
                if (Tab* owner = done.tabs.find(id))
                    owner->session.rewriteHistory([&](Document step) {
                        return project::remembering(std::move(step), written.memories);
                    });
                whenOnDisk(done, "The timing was not written back",
                           [written](Editor& e) { tellOfWrittenBack(e.messages, written); });
            };
        });
}

}  // namespace

void writeTimingBack(Jobs& jobs, const Tab& tab) {
    if (!jobs.isRunning(JobKind::WriteBack)) followSourcesThen(jobs, tab, startWritingBack);
}

}  // namespace flipsheet::editor
