#include "app/editor/page/page.hpp"

#include "app/editor/page/real_folders.hpp"
#include "app/editor/state/editor.hpp"
#include "core/io/mounts.hpp"
#include "core/project/archives/keeping.hpp"

namespace flipsheet::editor {
namespace {

void pickInBrowser(Editor& editor, const FileRequest& request) {
    editor.host.page->pick(request.question, [chosen = request.chosen](Editor& answered, const auto& paths) {
        if (!paths)
            answered.messages.report(paths.error());
        else if (!paths->empty())
            chosen(answered, *paths);
    });
}

// The browser's dialog cannot show the files that come with Flipsheet, such as its templates.
void offerBundledFiles(Editor& editor, const FileRequest& request) {
    Prompt prompt{request.question.title,
                  "Take one of your own, or one that comes with Flipsheet.",
                  {{"Your Own…", [request](Editor& e) { pickInBrowser(e, request); }}}};
    for (const Path& name : project::filesUnder(request.question.start))
        prompt.choices.push_back({name.stem().string(), [request, name](Editor& e) {
                                      request.chosen(e, {request.question.start / name});
                                  }});
    prompt.choices.push_back({"Cancel"});
    editor.messages.prompts.push_back(std::move(prompt));
}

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
    const bool startsAmongBundled = question.kind == FileQuestion::Kind::OpenFile &&
                                    io::liesWithin(question.start, editor.host.samplesFolder.parent_path());
    startsAmongBundled ? offerBundledFiles(editor, request) : pickInBrowser(editor, request);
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
