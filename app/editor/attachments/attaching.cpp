#include "app/editor/attachments/attaching.hpp"

#include <fmt/core.h>

#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/edit/attachments.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/model/held_clips.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

void takeAttachment(Messages& messages, Tab& tab, const std::string& point, const Path& path,
                    const std::shared_ptr<const AttachedProject>& loaded) {
    const project::AttachedFile& file = loaded->file;
    const std::vector<std::string> names = attachableNames(file.doc);
    if (!file.fault.empty()) return messages.report({file.fault});
    if (names.empty()) return messages.report(Error{"it has no clip to show"}.within(io::displayPath(path)));
    const Document& doc = tab.session.committed();
    const Attachment* present = attachmentOn(doc, point);
    const bool keepsClip = present != nullptr && !present->project.empty() &&
                           clipToHold(file.doc, present->clip, Facing::None) != nullptr;
    tab.attached.byPath[path] = loaded;
    tab.findings.problemsRevision = -1;
    if (!keepsClip && names.size() > 1)
        messages.notify(Tone::Info,
                        fmt::format("The point holds \"{}\". Its list now has the other clips of {} too.",
                                    names.front(), path.filename().string()));
    tab.session.commit("Attach Clip",
                       edit::attach(doc, point, keepsClip ? present->clip : names.front(), path));
}

void attachFile(Editor& editor, const Tab& tab, const std::string& point, const Path& path) {
    if (!tab.file.path.empty() && io::fileKey(path) == io::fileKey(tab.file.path))
        return editor.messages.notify(Tone::Info, "That is this project. Its clips are in the list already.");
    editor.jobs.start({JobKind::Attachments, tab.id}, "Reading " + path.filename().string(),
                      [point, path, id = tab.id](Progress& progress) {
                          return finishIn(id, [point, path, loaded = loadAttachedProject(path, progress)](
                                                  Editor& done, Tab& owner) {
                              takeAttachment(done.messages, owner, point, path, loaded);
                          });
                      });
}

}  // namespace

void askForAttachment(const Host& host, Messages& messages, const Tab& tab, const std::string& point) {
    messages.askForFiles({FileQuestion::Kind::OpenFile, fmt::format("Choose What \"{}\" Holds", point),
                          folderOf(host, tab), project::openableExtensions()},
                         [id = tab.id, point](Editor& answered, const std::vector<Path>& paths) {
                             if (const Tab* open = answered.tabs.find(id))
                                 attachFile(answered, *open, point, io::absolutePath(paths.front()));
                         });
}

}  // namespace flipsheet::editor
