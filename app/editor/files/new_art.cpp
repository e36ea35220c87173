#include "app/editor/files/new_art.hpp"

#include <fmt/core.h>

#include "app/editor/files/exports.hpp"
#include "app/editor/files/saving.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/open.hpp"
#include "core/project/sources/following_sources.hpp"
#include "core/project/sources/linking.hpp"

namespace flipsheet::editor {
namespace {

enum class Occasion { Opened, ChangedOnDisk, Chosen, Linked };

struct Request {
    Occasion occasion = Occasion::Chosen;
    std::map<SheetId, Path> images{};
    bool isConfirmed = false;               // even if most frames vanish
    Path source{};                          // to link the project to
    void (*then)(Editor&, Tab&) = nullptr;  // unless the user has to be asked first
};

struct Outcome {
    Document doc{};
    follow::ArtChanges changes{};
    std::map<SheetId, SheetArt> art{};
    std::vector<Path> changedImages{};  // one for each of those
    std::vector<Error> errors{};
    std::string loss{};  // empty unless most frames vanish
    Path definition{};   // which would prevent that loss, if the project were linked to it
    std::vector<project::FollowedSource> sources{};
    std::vector<Error> sourceErrors{};
    std::vector<std::string> warnings{};
    bool isEdit = false;
};

Result<project::FollowedArt> followAsAsked(const Document& doc, const Request& request,
                                           project::ImageCache& cache, Progress& progress) {
    if (request.occasion == Occasion::Chosen)
        return project::followImages(doc, request.images, cache, progress);
    if (request.occasion != Occasion::Linked)
        return project::followProject(doc, request.images, cache, progress);
    const Result<Document> linked = project::linkSource(doc, request.source, progress);
    if (!linked) return linked.error();
    return project::followProject(*linked, project::imagesOf(*linked), cache, progress);
}

// A layer's or a variant's file, if it is one of those that has changed.
Path changedImageOf(const SheetArt& now, const SheetArt* before) {
    if (before == nullptr || before->source.stamp != now.source.stamp) return now.path;
    for (const auto& [file, source] : now.others)
        if (const project::SourceImage* read = before->fileAt(file);
            read == nullptr || read->stamp != source.stamp)
            return file;
    return now.path;
}

Outcome followAndPrepare(const Document& doc, const Request& request, ProjectArt shown, Progress& progress) {
    const Result<project::FollowedArt> attempt = followAsAsked(doc, request, *shown.cache(), progress);
    if (!attempt) return {.errors = {attempt.error()}};
    const project::FollowedArt& followed = *attempt;
    Outcome outcome{.doc = followed.doc,
                    .changes = followed.allChanges(),
                    .errors = followed.unreadable,
                    .sources = followed.sources,
                    .sourceErrors = followed.unreadableSources,
                    .warnings = followed.warnings};
    if (!followed.unrecognised.empty() && !request.isConfirmed) {
        outcome.loss = project::describeLoss(followed);
        outcome.definition = followed.unrecognised.front().definition;
    }
    // Merely opening a project is no edit unless a frame or a clip has changed.
    if (request.occasion == Occasion::Opened) {
        std::erase_if(outcome.sources,
                      [](const project::FollowedSource& source) { return source.changes.empty(); });
        if (outcome.changes.empty() && outcome.sources.empty()) return outcome;
    }
    shown.plan(outcome.doc);
    for (const project::FollowedSheet& each : followed.sheets) {
        const bool wasAskedFor = request.occasion != Occasion::Opened && request.images.contains(each.sheet);
        if (!each.differs && !wasAskedFor) continue;
        if (!progress.goesOn()) break;
        // A cache of its own keeps the tab on its old pixels until the document changes with them.
        const Sheet& sheet = *outcome.doc.sheet(each.sheet);
        project::ImageCache fresh;
        fresh.put(sheet.path, each.source);
        for (const auto& [file, source] : each.others) fresh.put(file, source);
        outcome.art[sheet.id] = prepareArt(sheet, fresh, shown.planOf(sheet.id));
        outcome.changedImages.push_back(changedImageOf(outcome.art[sheet.id], shown.find(sheet)));
        outcome.art[sheet.id].reloadedHash = sheet.contentHash;
    }
    outcome.isEdit = !outcome.art.empty() || !outcome.sources.empty() || request.occasion == Occasion::Linked;
    return outcome;
}

void startFollowing(Jobs& jobs, const Tab& tab, Request request);

void showPixels(Tab& tab, const Outcome& outcome) {
    for (const auto& [sheet, art] : outcome.art) {
        tab.art.cache()->put(art.path, art.source);
        for (const auto& [file, source] : art.others)
            if (source.image) tab.art.cache()->put(file, source);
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
    Prompt prompt{outcome.sources.empty() ? "Is this the right image?" : "Is this the right art?",
                  outcome.loss + ". The project has not been changed.",
                  {{"Follow It", follow}, {"Not Now"}}};
    if (!outcome.definition.empty()) {
        const auto link = finishIn(
            tab.id, [file = outcome.definition](Editor& e, Tab& p) { linkToSource(e.jobs, p, file); });
        prompt.title = "Link the project to " + outcome.definition.filename().string() + "?";
        prompt.choices = {{"Link", link}, {"Go by Pixels", follow}, {"Not Now"}};
    }
    messages.prompts.push_back(std::move(prompt));
}

// What the undo step and the notice call the files that were read.
std::string nameOfChanged(const Request& request, const Outcome& outcome) {
    if (request.occasion == Occasion::Linked) return request.source.filename().string();
    const bool bySource = !outcome.sources.empty();
    const std::size_t count = bySource ? outcome.sources.size() : outcome.art.size();
    const std::string name =
        (bySource ? outcome.sources.front().path : outcome.changedImages.front()).filename().string();
    return count == 1 ? name : fmt::format("{} and {} more", name, count - 1);
}

std::string describeOutcome(const Outcome& outcome) {
    follow::SourceChanges all{outcome.changes};
    for (const project::FollowedSource& source : outcome.sources)
        all.notes.insert(all.notes.end(), source.changes.notes.begin(), source.changes.notes.end());
    return all.empty() ? "every frame is where it was" : follow::describe(all);
}

void reportFaults(Editor& editor, Occasion occasion, const Outcome& outcome) {
    if (occasion == Occasion::Chosen || occasion == Occasion::Linked)
        for (const Error& error : outcome.errors) editor.messages.report(error);
    const auto tell = [&](const char* result, const Error& error) {
        std::string text = result + ("\n" + error.message);
        occasion == Occasion::ChangedOnDisk ? editor.diskWatch.noteUnreadable(editor.now(), {std::move(text)})
                                            : editor.messages.notify(Tone::Warning, std::move(text));
    };
    if (!outcome.sourceErrors.empty())
        tell("The project's source cannot be read, so the frames stay as they are.",
             outcome.sourceErrors.front());
    else if (occasion == Occasion::ChangedOnDisk && !outcome.errors.empty())
        tell("A changed image cannot be read, so its earlier pixels stay.", outcome.errors.front());
    else
        editor.diskWatch.noteReadable();
}

void takeIn(Editor& editor, Tab& tab, const Request& request, const Outcome& outcome) {
    const Occasion occasion = request.occasion;
    reportFaults(editor, occasion, outcome);
    if (!outcome.isEdit) return;
    if (!outcome.loss.empty()) return askAboutLoss(editor.messages, tab, request, outcome);
    showPixels(tab, outcome);
    const std::string what = nameOfChanged(request, outcome);
    const bool links = occasion == Occasion::Linked;
    tab.session.commit((links                          ? "Link to "
                        : occasion == Occasion::Chosen ? "Use "
                                                       : "Reload ") +
                           what,
                       outcome.doc);
    tab.findings.artChanges = outcome.changes;
    std::string text = fmt::format("{}{}: {}.", links ? "Linked to " : "", what, describeOutcome(outcome));
    if (!outcome.warnings.empty()) text += "\n" + outcome.warnings.front();
    editor.messages.notify(
        outcome.changes.vanished.empty() && outcome.warnings.empty() ? Tone::Info : Tone::Warning, text);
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
        return finishIn(
            id, [=, outcome = followAndPrepare(doc, request, art, progress)](Editor& done, Tab& owner) {
                // Edits made meanwhile must not be lost, so the work is done again on top of them.
                if (owner.session.committed() != start && outcome.isEdit)
                    return startFollowing(done.jobs, owner, request);
                takeIn(done, owner, request, outcome);
                if (request.then != nullptr && outcome.loss.empty()) request.then(done, owner);
            });
    });
}

}  // namespace

void reloadSheets(Jobs& jobs, const Tab& tab, const std::vector<SheetId>& sheets) {
    Request request{Occasion::ChangedOnDisk};
    for (const SheetId sheet : sheets) request.images[sheet] = tab.session.committed().sheet(sheet)->path;
    startFollowing(jobs, tab, request);
}

void followSourcesThen(Jobs& jobs, const Tab& tab, void (*then)(Editor&, Tab&)) {
    startFollowing(jobs, tab, {.occasion = Occasion::ChangedOnDisk, .then = then});
}

void followShownImage(Jobs& jobs, const Tab& tab, SheetId sheet) {
    startFollowing(jobs, tab,
                   {Occasion::ChangedOnDisk, {{sheet, tab.session.committed().sheet(sheet)->path}}, true});
}

void followChangedSheets(Jobs& jobs, const Tab& tab) {
    startFollowing(jobs, tab, {Occasion::Opened, project::imagesOf(tab.session.committed())});
}

void linkToSource(Jobs& jobs, const Tab& tab, const Path& source) {
    startFollowing(jobs, tab, {.occasion = Occasion::Linked, .source = source});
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
