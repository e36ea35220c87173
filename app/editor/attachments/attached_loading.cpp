#include "app/editor/attachments/attached_loading.hpp"

#include <set>
#include <utility>

#include "app/editor/jobs/upkeep.hpp"

namespace flipsheet::editor {

std::shared_ptr<const AttachedProject> loadAttachedProject(const Path& path, Progress& progress) {
    auto loaded = std::make_shared<AttachedProject>();
    loaded->file = project::loadAttachedFile(path, *loaded->art.cache(), progress);
    loaded->art.plan(loaded->file.doc);
    for (const Sheet& sheet : loaded->file.doc.sheets)
        if (progress.goesOn()) loaded->art.put(sheet.id, loaded->art.prepare(sheet));
    return loaded;
}

void loadAttachments(Jobs& jobs, Tab& tab) {
    if (jobs.isRunning(JobKind::Attachments)) return;
    std::set<Path> used;
    for (const Attachment& attachment : tab.session.committed().attachments)
        if (!attachment.project.empty()) used.insert(attachment.project);
    auto& held = tab.attached.byPath;
    std::erase_if(held, [&](const auto& entry) { return !used.contains(entry.first); });
    const bool mayBeStale = std::exchange(tab.attached.mayBeStale, false);
    if (used.empty() || (!mayBeStale && used.size() == held.size())) return;

    jobs.startQuietly({JobKind::Attachments, tab.id},
                      [used, all = held, id = tab.id](Progress& progress) mutable {
                          for (const Path& path : used)
                              if (auto& own = all[path]; !own || own->file.hasChangedOnDisk())
                                  own = loadAttachedProject(path, progress);
                          return finishIn(id, [all](Editor&, Tab& owner) {
                              for (const auto& [path, loaded] : all)
                                  if (std::exchange(owner.attached.byPath[path], loaded) != loaded)
                                      owner.findings.problemsRevision = -1;
                          });
                      });
}

const AttachedProject* attachedProject(const Tab& tab, const Path& path) {
    const auto found = tab.attached.byPath.find(path);
    return found != tab.attached.byPath.end() ? found->second.get() : nullptr;
}

project::AttachedFiles attachedFilesOf(const Tab& tab) {
    project::AttachedFiles files;
    for (const auto& [path, loaded] : tab.attached.byPath) files[path] = loaded->file;
    return files;
}

std::vector<project::UsedFile> withAttachedFiles(std::vector<project::UsedFile> files, const Tab& tab) {
    for (const auto& [path, loaded] : tab.attached.byPath)
        for (const auto& read : loaded->file.stamps)
            files.push_back({read.first, project::FileRole::Attached});
    return files;
}

}  // namespace flipsheet::editor
