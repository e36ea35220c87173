#include "app/editor/jobs/upkeep.hpp"

#include "app/editor/actions/slicing.hpp"
#include "app/editor/attachments/attached_loading.hpp"
#include "app/editor/files/export_previews.hpp"
#include "app/editor/layers/look_findings.hpp"
#include "app/editor/sound/sound_loading.hpp"
#include "core/io/paths.hpp"
#include "core/project/checking.hpp"
#include "core/slice/layouts.hpp"

namespace flipsheet::editor {
namespace {

bool prepareSheets(Jobs& jobs, Tab& tab) {
    const int before = tab.art.revision();
    tab.art.plan(tab.session.doc());
    if (tab.art.isComplete()) return false;
    // The id of a removed sheet is given out again.
    std::erase_if(tab.findings.detections,
                  [&](const auto& entry) { return tab.session.committed().sheet(entry.first) == nullptr; });
    if (!tab.session.isPreviewing()) tab.art.keepOnly(tab.session.doc());
    if (jobs.isRunning(JobKind::PrepareArt)) return false;
    std::vector<Sheet> slow;
    std::int64_t pixels = 0;
    for (const Sheet& sheet : tab.session.doc().sheets) {
        if (!tab.art.needsPreparing(sheet)) continue;
        pixels += sheet.size.area();
        if (pixels <= kQuickPixels && tab.art.holdsFilesOf(sheet))
            tab.art.put(sheet.id, tab.art.prepare(sheet));
        else
            slow.push_back(sheet);
    }
    if (slow.empty() && !tab.session.isPreviewing()) tab.art.markComplete();
    if (!slow.empty())
        jobs.startQuietly(
            {JobKind::PrepareArt, tab.id}, [slow, id = tab.id, held = tab.art](Progress& progress) {
                std::map<SheetId, SheetArt> prepared;
                for (const Sheet& sheet : slow)
                    if (progress.goesOn()) prepared[sheet.id] = held.prepare(sheet);
                return finishIn(id, [prepared, revision = held.revision()](Editor&, Tab& owner) {
                    const bool isCurrent = owner.art.revision() == revision;
                    for (const auto& [number, art] : prepared) {
                        // Newer art may have come meanwhile.
                        const Sheet* sheet = owner.session.doc().sheet(number);
                        if (sheet != nullptr && owner.art.needsPreparing(*sheet) && (isCurrent || !art.plan))
                            owner.art.put(number, art);
                    }
                });
            });
    return tab.art.revision() != before;
}

// The window keeps the pixels of an image that has gone or is damaged, but the list must tell of the disk.
std::vector<Problem> problemsOnDisk(const Document& doc, project::ImageCache& cache,
                                    const project::SoundFiles& sounds, const project::AttachedFiles& attached,
                                    Progress& progress) {
    const std::vector<project::UsedFile> files = project::filesReadBy(doc);
    const auto isOutdated = [&](const project::UsedFile& file) {
        const std::optional<io::FileStamp> read = cache.stampWhenRead(file.path);
        return read && *read != io::stampOf(file.path);
    };
    if (std::ranges::none_of(files, isOutdated))
        return project::problemsOf(doc, cache, progress, sounds, attached);
    project::ImageCache current;
    for (const project::UsedFile& file : files)
        if (file.role == project::FileRole::Image && !isOutdated(file))
            if (const auto source = cache.asHeld(file.path)) current.put(file.path, *source);
    return project::problemsOf(doc, current, progress, sounds, attached);
}

// An image that has become a layer is no longer cut by itself, and a file's layers are no longer drawn whole.
void dropThoseOfLayers(std::vector<Problem>& ofOpening, const Document& doc) {
    const auto drop = [&](const Path& file) {
        if (ofOpening.empty()) return;
        const std::string name = io::displayPath(file) + ": ";
        std::erase_if(ofOpening, [&](const Problem& problem) { return problem.message.starts_with(name); });
    };
    for (const Sheet& sheet : doc.sheets)
        for (const Layer& layer : sheet.layers)
            if (layer.path != sheet.path || !layer.part.empty()) drop(layer.path);
    for (const Variant& variant : doc.variants)
        for (const LayerChoice& choice : variant.choices)
            if (!choice.path.empty()) drop(choice.path);
}

void lookForProblems(Jobs& jobs, Tab& tab) {
    const int revision = tab.session.revision() + tab.art.revision();
    if (tab.findings.problemsRevision == revision || tab.session.isPreviewing() ||
        jobs.isRunning(JobKind::Problems) || jobs.isRunning(JobKind::PrepareArt) ||
        jobs.isRunning(JobKind::FollowArt) || jobs.isRunning(JobKind::Sounds) ||
        jobs.isRunning(JobKind::Attachments))
        return;
    tab.findings.problemsRevision = revision;
    jobs.startQuietly({JobKind::Problems, tab.id},
                      [doc = tab.session.doc(), cache = tab.art.cache(), sounds = tab.sounds.files,
                       attached = attachedFilesOf(tab), id = tab.id](Progress& progress) {
                          return finishIn(id, [found = problemsOnDisk(doc, *cache, sounds, attached,
                                                                      progress)](Editor&, Tab& owner) {
                              std::vector<Problem>& problems = owner.findings.problems;
                              problems = owner.findings.problemsOfOpening;
                              dropThoseOfLayers(problems, owner.session.doc());
                              problems.insert(problems.end(), found.begin(), found.end());
                          });
                      });
}

void lookForFlaws(Jobs& jobs, Tab& tab) {
    const Sheet* sheet = tab.session.sheet();
    const SheetArt* art = sheet != nullptr ? tab.art.ready(*sheet) : nullptr;
    if (art == nullptr) return;
    const std::pair revision{tab.session.layout().revision() + tab.art.revision(),
                             static_cast<int>(sheet->slicing.excluded.size())};
    if (tab.findings.flawsRevision == revision || jobs.isRunning(JobKind::Flaws)) return;
    tab.findings.flawsRevision = revision;
    jobs.startQuietly({JobKind::Flaws, tab.id}, [mask = art->mask, rects = tab.session.layout().rects(),
                                                 sheet = *sheet, id = tab.id](Progress&) {
        return finishIn(id, [flaws = slice::findFlaws(*mask, rects, sheet.slicing.excluded),
                             shown = sheet.id](Editor&, Tab& owner) {
            owner.findings.flaws = flaws;
            owner.findings.flawsSheet = shown;
        });
    });
}

void lookForGroupings(Jobs& jobs, Tab& tab) {
    const Sheet* sheet = tab.session.sheet();
    const SheetArt* art = sheet != nullptr ? tab.art.ready(*sheet) : nullptr;
    if (art == nullptr || !tab.findings.detections.contains(sheet->id) || tab.session.isPreviewing()) return;
    const SheetLayout& frames = tab.session.layout();
    const int revision = frames.revision() + tab.art.revision();
    if (tab.findings.groupingsRevision == revision || jobs.isRunning(JobKind::Groupings)) return;
    tab.findings.groupingsRevision = revision;
    jobs.startQuietly({JobKind::Groupings, tab.id},
                      [mask = art->mask, rects = frames.rects(), id = tab.id,
                       offers = GroupingOffers{sheet->id, frames.ids(), {}, revision}](Progress&) mutable {
                          if (rects.size() > 1) offers.layouts = slice::offerLayouts(*mask, rects);
                          return finishIn(
                              id, [offers](Editor&, Tab& owner) { owner.findings.groupings = offers; });
                      });
}

void prepareStage(const Overlays& overlays, Jobs& jobs, Tab& tab) {
    tab.stage.follow(tab.session.doc(), overlays.compares ? &tab.session.compared() : nullptr);
    const Path& wanted = tab.session.doc().stage->backdrop;
    if (wanted == tab.findings.backdropPath || jobs.isRunning(JobKind::Backdrop)) return;
    tab.findings.backdropPath = wanted;
    tab.findings.backdrop = nullptr;
    if (wanted.empty()) return;
    jobs.startQuietly({JobKind::Backdrop, tab.id}, [wanted, id = tab.id](Progress&) {
        return finishIn(id, [loaded = project::loadSourceImage(wanted)](Editor& done, Tab& owner) {
            if (!loaded)
                return done.messages.notify(Tone::Warning,
                                            loaded.error().within("The stage has no backdrop").message);
            owner.findings.backdrop = loaded->image;
        });
    });
}

}  // namespace

bool keepUp(Workspace& workspace, Jobs& jobs, Tab& tab) {
    const bool changed = prepareSheets(jobs, tab);
    cutKeyedSheets(jobs, tab);
    loadSounds(jobs, tab);
    loadAttachments(jobs, tab);
    lookForProblems(jobs, tab);
    lookForFlaws(jobs, tab);
    lookForGroupings(jobs, tab);
    keepUpLooks(workspace, jobs, tab);
    if (workspace.panes.showsStage) prepareStage(workspace.overlays, jobs, tab);
    if (ExportDraft* draft = exportDraftIn(workspace.dialog)) previewExport(*draft, jobs, tab);
    return changed;
}

Jobs::Finish finishIn(TabId tab, std::function<void(Editor&, Tab&)> finish) {
    return [tab, finish = std::move(finish)](Editor& editor) {
        if (Tab* open = editor.tabs.find(tab)) finish(editor, *open);
    };
}

}  // namespace flipsheet::editor
