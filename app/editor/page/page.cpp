#include "app/editor/page/page.hpp"

#include "app/editor/page/real_folders.hpp"
#include "app/editor/state/editor.hpp"
#include "core/io/mounts.hpp"

namespace flipsheet::editor {
namespace {

void askInPage(Editor& editor, const FileRequest& request) {
    const FileQuestion& question = request.question;
    if (question.kind == FileQuestion::Kind::Save) {
        // The browser's own dialog would empty the file at once, and not tell its folder.
        if (isOnDisk(question.start))
            editor.messages.fileRequest = request;
        else
            request.chosen(editor, {question.start});
        return;
    }
    editor.host.page->pick(question, [chosen = request.chosen](Editor& answered, const auto& paths) {
        if (!paths)
            answered.messages.report(paths.error());
        else if (!paths->empty())
            chosen(answered, *paths);
    });
}

}  // namespace

Host hostOf(const std::shared_ptr<Page>& page, const Path& samplesFolder) {
    return {.configFolder = page->folder / "config",
            .samplesFolder = samplesFolder,
            .homeFolder = io::makeMount(page->folder, io::Mount::Kind::Loose, "Flipsheet"),
            .page = page};
}

bool tickPage(Editor& editor) {
    Page& page = *editor.host.page;
    const bool wasAnswered = page.deliver(editor);
    const std::optional<FileRequest> request = editor.messages.takeNewFileRequest();
    if (request) askInPage(editor, *request);
    page.openWork.keep(editor);
    return wasAnswered || request;
}

}  // namespace flipsheet::editor
