#include "app/editor/layers/art_edit.hpp"

#include <algorithm>

#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/formats/image_endings.hpp"
#include "core/io/paths.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/layers/stacking.hpp"

namespace flipsheet::editor {
namespace {

// An earlier try may have left an older version of one in the cache.
Status readAfresh(const Document& doc, const std::vector<Path>& files, project::ImageCache& cache) {
    const std::vector<project::UsedFile> used = project::filesReadBy(doc);
    for (const Path& file : files) {
        if (std::ranges::count(used, file, &project::UsedFile::path) > 0) continue;
        Result<project::SourceImage> source = project::loadSourceImage(file);
        if (!source) return source.error();
        cache.put(file, *std::move(source));
    }
    return {};
}

bool hasSameArt(const Document& before, const Document& after) {
    return std::ranges::equal(before.sheets, after.sheets, [&](const Sheet& was, const Sheet& now) {
        return allArtOf(before, was) == allArtOf(after, now);
    });
}

// Says so if the edit makes a layered file lose something, such as its effects.
void commitArt(Messages& messages, Tab& tab, const std::string& name, const Document& doc) {
    const std::vector<std::string> known =
        project::warningsOfShownLayers(tab.session.committed(), *tab.art.cache());
    for (const std::string& warning : project::warningsOfShownLayers(doc, *tab.art.cache()))
        if (std::ranges::count(known, warning) == 0) messages.notify(Tone::Warning, warning);
    tab.session.commit(name, doc);
}

}  // namespace

void editArtInJob(Jobs& jobs, const Tab& tab, const std::string& name, const std::vector<Path>& files,
                  const ArtEdit& edit, const std::function<void(Editor&, Tab&)>& then) {
    jobs.start(
        {JobKind::Layers, tab.id}, name,
        [=, start = tab.session.committed(), cache = tab.art.cache(), id = tab.id](Progress& progress) {
            const Status read = readAfresh(start, files, *cache);
            Result<Document> doc = read ? edit(start, *cache, progress) : read.error();
            if (doc) doc = project::fittedToAllArt(start, *std::move(doc), cache->sheetImages());
            return finishIn(id, [=](Editor& editor, Tab& owner) {
                if (!doc) return editor.messages.report(doc.error());
                // Edits made meanwhile must not be lost, so the work is done again on top of them.
                if (owner.session.committed() != start)
                    return editArtInJob(editor.jobs, owner, name, files, edit, then);
                commitArt(editor.messages, owner, name, *doc);
                if (then) then(editor, owner);
            });
        });
}

void editArt(Editor& editor, Tab& tab, const std::string& name,
             const std::function<Result<Document>(const Document&)>& edit) {
    const Result<Document> doc = edit(tab.session.committed());
    if (!doc) return editor.messages.report(doc.error());
    if (hasSameArt(tab.session.committed(), *doc)) return commitArt(editor.messages, tab, name, *doc);
    editArtInJob(editor.jobs, tab, name, {},
                 [edit](const Document& start, project::ImageCache&, Progress&) { return edit(start); });
}

void askForImages(Editor& editor, const Tab& tab, FileQuestion::Kind kind, const std::string& title,
                  const std::function<void(Editor&, Tab&, const std::vector<Path>&)>& chosen) {
    const Sheet* sheet = tab.session.sheet();
    const bool isThere = sheet != nullptr && io::stampOf(sheet->path).exists;
    editor.messages.askForFiles({kind,
                                 title,
                                 isThere ? sheet->path.parent_path() : folderOf(editor.host, tab),
                                 {std::begin(formats::kImageEndings), std::end(formats::kImageEndings)}},
                                [id = tab.id, chosen](Editor& answered, std::vector<Path> paths) {
                                    for (Path& path : paths) path = io::absolutePath(path);
                                    if (Tab* open = answered.tabs.find(id)) chosen(answered, *open, paths);
                                });
}

}  // namespace flipsheet::editor
