#include "app/editor/files/new_art.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

enum class Occasion { Opened, ChangedOnDisk, Chosen };

struct Request {
    Occasion occasion = Occasion::Chosen;
    std::map<SheetId, Path> images{};
};

struct Outcome {
    Document doc{};
    follow::ArtChanges changes{};
    std::map<SheetId, SheetArt> art{};
    std::vector<Error> errors{};
};

void append(std::vector<SpriteId>& to, const std::vector<SpriteId>& more) {
    to.insert(to.end(), more.begin(), more.end());
}

Outcome followAll(Document doc, const Request& request, project::ImageCache& cache, Progress& progress) {
    Outcome outcome;
    for (const auto& [id, path] : request.images) {
        if (doc.sheet(id) == nullptr) continue;
        // A cache of its own keeps the project on its old pixels until the document changes with them.
        Result<project::SourceImage> source =
            request.occasion == Occasion::Opened ? cache.source(path) : project::loadSourceImage(path);
        if (source && request.occasion == Occasion::Opened && source->stamp != io::stampOf(path))
            source = project::loadSourceImage(path);
        if (!source) {
            outcome.errors.push_back(source.error());
            continue;
        }
        doc = edit::updateSheet(std::move(doc), id, [&, &image = path](Sheet& sheet) { sheet.path = image; });
        follow::Followed followed =
            follow::followArt(doc, id, *source->image, source->cells, progress, source->timing);
        if (request.occasion == Occasion::Opened && followed.changes.empty()) continue;
        doc = std::move(followed.doc);
        append(outcome.changes.moved, followed.changes.moved);
        append(outcome.changes.retouched, followed.changes.retouched);
        append(outcome.changes.added, followed.changes.added);
        append(outcome.changes.retimed, followed.changes.retimed);
        append(outcome.changes.vanished, followed.changes.vanished);
        project::ImageCache fresh;
        fresh.put(path, *source);
        outcome.art[id] = prepareArt(*doc.sheet(id), fresh);
        outcome.art[id].reloadedHash = doc.sheet(id)->contentHash;
    }
    outcome.doc = std::move(doc);
    return outcome;
}

void takeIn(Editor& editor, Project& project, Occasion occasion, const Outcome& outcome) {
    if (occasion == Occasion::Chosen)
        for (const Error& error : outcome.errors) editor.report(error);
    if (occasion == Occasion::ChangedOnDisk && !outcome.errors.empty())
        editor.diskWatch.noteUnreadable(editor.now(), outcome.errors.front());
    if (outcome.art.empty()) return;
    editor.diskWatch.noteReadable();
    for (const auto& [sheet, art] : outcome.art) {
        project.art.cache()->put(art.path, art.source);
        project.art.put(sheet, art);
        project.findings.detections.erase(sheet);
    }
    const std::string name = outcome.art.begin()->second.path.filename().string();
    const std::string what =
        outcome.art.size() == 1 ? name : fmt::format("{} and {} more", name, outcome.art.size() - 1);
    editor.commit(project, (occasion == Occasion::Chosen ? "Use " : "Reload ") + what, outcome.doc);
    project.findings.artChanges = outcome.changes;
    editor.notify(outcome.changes.vanished.empty() ? Tone::Info : Tone::Warning,
                  what + ": " +
                      (outcome.changes.empty() ? "every frame is where it was."
                                               : follow::describe(outcome.changes) + "."));
}

void startFollowing(Editor& editor, Project& project, const Request& request) {
    editor.jobs.startQuietly({JobKind::FollowArt, project.id()}, [request, start = project.committed(),
                                                                  art = project.art,
                                                                  id = project.id()](Progress& progress) {
        const Document doc =
            request.occasion == Occasion::Opened ? start : follow::withFingerprints(start, art.readyImages());
        return finishIn(
            id, [=, outcome = followAll(doc, request, *art.cache(), progress)](Editor& done, Project& owner) {
                // Edits made meanwhile must not be lost, so the work is done again on top of them.
                if (owner.committed() != start && !outcome.art.empty())
                    return startFollowing(done, owner, request);
                takeIn(done, owner, request.occasion, outcome);
            });
    });
}

// Where another missing image would be if it moved along with `from`, or else lay beside it.
std::optional<Path> foundNear(const Path& missing, const Path& from, const Path& to) {
    for (const Path& place :
         {io::absolutePath(to.parent_path() / io::relativePath(missing, from.parent_path())),
          to.parent_path() / missing.filename()})
        if (io::stampOf(place).exists) return place;
    return std::nullopt;
}

}  // namespace

void reloadSheets(Editor& editor, Project& project, const std::vector<SheetId>& sheets) {
    Request request{Occasion::ChangedOnDisk};
    for (const SheetId sheet : sheets) request.images[sheet] = project.committed().sheet(sheet)->path;
    startFollowing(editor, project, request);
}

void followChangedSheets(Editor& editor, Project& project) {
    Request request{Occasion::Opened};
    for (const Sheet& sheet : project.committed().sheets) request.images[sheet.id] = sheet.path;
    startFollowing(editor, project, request);
}

void replaceImage(Editor& editor, Project& project, SheetId sheet, const Path& image) {
    const Sheet* replaced = project.committed().sheet(sheet);
    if (replaced == nullptr) return;
    Request request{Occasion::Chosen, {{sheet, image}}};
    for (const Sheet& other : project.committed().sheets) {
        if (other.id == sheet || io::stampOf(other.path).exists) continue;
        if (const auto found = foundNear(other.path, replaced->path, image))
            request.images[other.id] = *found;
    }
    startFollowing(editor, project, request);
}

void askForImage(Editor& editor, Project& project, SheetId sheet) {
    const Path& present = project.doc().sheet(sheet)->path;
    const bool missing = !io::stampOf(present).exists;
    editor.askForFiles(
        {FileQuestion::Kind::OpenFile, (missing ? "Find " : "Replace ") + present.filename().string(),
         missing ? folderOf(editor, project) : present.parent_path(), project::openableExtensions()},
        [id = project.id(), sheet](Editor& answered, const std::vector<Path>& paths) {
            if (Project* open = answered.find(id))
                replaceImage(answered, *open, sheet, io::absolutePath(paths.front()));
        });
}

bool isFollowingArt(const Editor& editor) {
    return editor.jobs.isRunning(JobKind::FollowArt);
}

}  // namespace flipsheet::editor
