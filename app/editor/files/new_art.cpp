#include "app/editor/files/new_art.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/following.hpp"
#include "core/project/open.hpp"

namespace flipsheet::editor {
namespace {

enum class Occasion { Opened, ChangedOnDisk, Chosen };

struct Request {
    Occasion occasion = Occasion::Chosen;
    std::map<SheetId, Path> images{};
    bool isConfirmed = false;  // even if most frames vanish
};

struct Outcome {
    Document doc{};
    follow::ArtChanges changes{};
    std::map<SheetId, SheetArt> art{};
    std::vector<Error> errors{};
    std::string loss{};  // empty unless most frames vanish
};

Outcome followAndPrepare(const Document& doc, const Request& request, project::ImageCache& cache,
                         Progress& progress) {
    const project::FollowedArt followed = project::followImages(doc, request.images, cache, progress);
    Outcome outcome{.doc = followed.doc, .changes = followed.allChanges(), .errors = followed.unreadable};
    if (!followed.unrecognised.empty() && !request.isConfirmed)
        outcome.loss = project::describeLoss(followed);
    for (const project::FollowedSheet& each : followed.sheets) {
        // Merely opening a project is no edit unless a frame has changed.
        if (request.occasion == Occasion::Opened && (!each.differs || outcome.changes.empty())) continue;
        if (!progress.goesOn()) break;
        // A cache of its own keeps the tab on its old pixels until the document changes with them.
        const Sheet& sheet = *outcome.doc.sheet(each.sheet);
        project::ImageCache fresh;
        fresh.put(sheet.path, each.source);
        outcome.art[sheet.id] = prepareArt(sheet, fresh);
        outcome.art[sheet.id].reloadedHash = sheet.contentHash;
    }
    return outcome;
}

void startFollowing(Jobs& jobs, const Tab& tab, Request request);

void showPixels(Tab& tab, const Outcome& outcome) {
    for (const auto& [sheet, art] : outcome.art) {
        tab.art.cache()->put(art.path, art.source);
        tab.art.put(sheet, art);
        tab.findings.detections.erase(sheet);
    }
}

void askAboutLoss(Messages& messages, Tab& tab, Request request, const Outcome& outcome) {
    // The game would now load these pixels, so the sheet shows them, and exports wait for a choice.
    if (request.occasion != Occasion::Chosen) showPixels(tab, outcome);
    request.isConfirmed = true;
    const auto follow =
        finishIn(tab.id, [request](Editor& e, Tab& p) { startFollowing(e.jobs, p, request); });
    messages.prompts.push_back({"Is this the right image?",
                                outcome.loss + ". The project has not been changed.",
                                {{"Follow It", follow}, {"Not Now"}}});
}

void takeIn(Editor& editor, Tab& tab, const Request& request, const Outcome& outcome) {
    const Occasion occasion = request.occasion;
    if (occasion == Occasion::Chosen)
        for (const Error& error : outcome.errors) editor.messages.report(error);
    if (occasion == Occasion::ChangedOnDisk && !outcome.errors.empty())
        editor.diskWatch.noteUnreadable(editor.now(), outcome.errors.front());
    if (outcome.art.empty()) return;
    editor.diskWatch.noteReadable();
    if (!outcome.loss.empty()) return askAboutLoss(editor.messages, tab, request, outcome);
    showPixels(tab, outcome);
    const std::string name = outcome.art.begin()->second.path.filename().string();
    const std::string what =
        outcome.art.size() == 1 ? name : fmt::format("{} and {} more", name, outcome.art.size() - 1);
    tab.session.commit((occasion == Occasion::Chosen ? "Use " : "Reload ") + what, outcome.doc);
    tab.findings.artChanges = outcome.changes;
    editor.messages.notify(outcome.changes.vanished.empty() ? Tone::Info : Tone::Warning,
                           what + ": " +
                               (outcome.changes.empty() ? "every frame is where it was."
                                                        : follow::describe(outcome.changes) + "."));
}

void startFollowing(Jobs& jobs, const Tab& tab, Request request) {
    // On a second try, an edit or an undo may have given a sheet another image.
    std::erase_if(request.images, [&](const auto& image) {
        const Sheet* sheet = tab.session.committed().sheet(image.first);
        return sheet == nullptr || (request.occasion != Occasion::Chosen && sheet->path != image.second);
    });
    jobs.startQuietly({JobKind::FollowArt, tab.id}, [request, start = tab.session.committed(), art = tab.art,
                                                     id = tab.id](Progress& progress) {
        const Document doc =
            request.occasion == Occasion::Opened ? start : follow::withFingerprints(start, art.readyImages());
        return finishIn(id, [=, outcome = followAndPrepare(doc, request, *art.cache(), progress)](
                                Editor& done, Tab& owner) {
            // Edits made meanwhile must not be lost, so the work is done again on top of them.
            if (owner.session.committed() != start && !outcome.art.empty())
                return startFollowing(done.jobs, owner, request);
            takeIn(done, owner, request, outcome);
        });
    });
}

}  // namespace

void reloadSheets(Jobs& jobs, const Tab& tab, const std::vector<SheetId>& sheets) {
    Request request{Occasion::ChangedOnDisk};
    for (const SheetId sheet : sheets) request.images[sheet] = tab.session.committed().sheet(sheet)->path;
    startFollowing(jobs, tab, request);
}

void followShownImage(Jobs& jobs, const Tab& tab, SheetId sheet) {
    startFollowing(jobs, tab,
                   {Occasion::ChangedOnDisk, {{sheet, tab.session.committed().sheet(sheet)->path}}, true});
}

void followChangedSheets(Jobs& jobs, const Tab& tab) {
    startFollowing(jobs, tab, {Occasion::Opened, project::imagesOf(tab.session.committed())});
}

void replaceImage(Jobs& jobs, const Tab& tab, SheetId sheet, const Path& image) {
    startFollowing(jobs, tab,
                   {Occasion::Chosen, project::relinkedImages(tab.session.committed(), sheet, image)});
}

void askForImage(const Host& host, Messages& messages, const Tab& tab, SheetId sheet) {
    const Path& present = tab.session.doc().sheet(sheet)->path;
    const bool missing = !io::stampOf(present).exists;
    messages.askForFiles(
        {FileQuestion::Kind::OpenFile, (missing ? "Find " : "Replace ") + present.filename().string(),
         missing ? folderOf(host, tab) : present.parent_path(), project::openableExtensions()},
        [id = tab.id, sheet](Editor& answered, const std::vector<Path>& paths) {
            if (Tab* open = answered.tabs.find(id))
                replaceImage(answered.jobs, *open, sheet, io::absolutePath(paths.front()));
        });
}

}  // namespace flipsheet::editor
