#include "app/editor/actions/slicing.hpp"

#include "app/editor/actions/large_edit.hpp"
#include "app/editor/jobs/upkeep.hpp"
#include "core/edit/art_edits.hpp"
#include "core/edit/reslice.hpp"
#include "core/edit/sprites.hpp"
#include "core/follow/follow_art.hpp"
#include "core/project/open.hpp"
#include "core/slice/cut.hpp"

namespace flipsheet::editor {
namespace {

constexpr const char* kBackgroundStep = "Set Background";

// Held by value, since committing may replace the project's art.
std::shared_ptr<const slice::ArtMask> maskOf(const EditSession& session, const ProjectArt& art, SheetId id) {
    const Sheet* sheet = session.committed().sheet(id);
    const SheetArt* ready = sheet != nullptr ? art.ready(*sheet) : nullptr;
    return ready != nullptr ? ready->mask : nullptr;
}

Result<Document> cutAgain(Document doc, SheetId sheet, const Slicing& slicing, const slice::ArtMask& mask) {
    if (slicing.method == SliceMethod::Given)
        return edit::updateSheet(std::move(doc), sheet, [&](Sheet& s) { s.slicing = slicing; });
    const Result<slice::Proposal> proposal = slice::cut(mask, slicing);
    if (!proposal) return proposal.error();
    return edit::reslice(std::move(doc), sheet, *proposal, mask);
}

// Fingerprints and the hash are of keyed pixels.
Document withKeying(Document doc, SheetId sheet, const Keying& keying) {
    if (doc.sheet(sheet)->keying == keying) return doc;
    return edit::updateSheet(edit::withoutFingerprints(std::move(doc), sheet), sheet,
                             [&](Sheet& edited) { edited.keying = keying; });
}

// What counts as art has changed, and with it the empty cells and the loose sprites.
Document cutWithNewBackground(Document doc, SheetId sheet, const SheetArt& art) {
    if (!art.mask) return doc;
    Result<Document> again = cutAgain(doc, sheet, doc.sheet(sheet)->slicing, *art.mask);
    return again ? *std::move(again) : std::move(doc);
}

Document startOfCuts(const Tab& tab, SheetId sheet) {
    const CutTrial& trial = tab.cutTrial;
    return trial.sheet == sheet && trial.latest == tab.session.committed() ? trial.before
                                                                           : tab.session.committed();
}

// Once a cut that started from `before` is committed.
void noteCut(SheetId sheet, const Document& before, Tab& tab) {
    const Document& latest = tab.session.committed();
    if (before.sheet(sheet)->keying == latest.sheet(sheet)->keying) tab.cutTrial = {sheet, before, latest};
}

void commitProposal(Messages& messages, Jobs& jobs, Tab& tab, SheetId sheet, const std::string& name,
                    int index) {
    const auto found = tab.findings.detections.find(sheet);
    if (found == tab.findings.detections.end() || index >= std::ssize(found->second.proposals)) return;
    if (tab.session.committed().sheet(sheet) == nullptr) return;
    const Document before = startOfCuts(tab, sheet), keyed = withKeying(before, sheet, found->second.keying);
    if (tab.art.needsPreparing(*keyed.sheet(sheet))) tab.art.put(sheet, tab.art.prepare(*keyed.sheet(sheet)));
    const SheetArt* art = tab.art.ready(*keyed.sheet(sheet));
    if (art == nullptr) return;
    const slice::Proposal& proposal = found->second.proposals[index];
    const auto cut = [=, mask = art->mask](const Document&, const edit::Selection&) {
        return UndoStep{.name = name,
                        .doc = edit::reslice(keyed, sheet, proposal, *mask),
                        .then = std::bind_front(noteCut, sheet, before)};
    };
    commitLarge(messages, jobs, tab, cut, proposal.slices.size());
}

void detectWith(Jobs& jobs, const Tab& tab, Sheet sheet, const std::string& name) {
    const Keying keyingAtStart = tab.session.committed().sheet(sheet.id)->keying;
    jobs.start({JobKind::Detect, tab.id}, "Finding frames",
               [sheet = std::move(sheet), keyingAtStart, name, held = tab.art,
                id = tab.id](Progress& progress) mutable -> Jobs::Finish {
                   const std::shared_ptr<project::ImageCache>& cache = held.cache();
                   const Result<project::SourceImage> source = cache->source(sheet.path);
                   if (!source)
                       return [error = source.error()](Editor& failed) { failed.messages.report(error); };
                   slice::Hints hints = project::hintsFor(sheet.path, *cache);
                   if (!sheet.keying.colors.empty()) hints.keying = sheet.keying;
                   const ImageRef all = held.planOf(sheet.id) ? held.prepare(sheet).all : nullptr;
                   const slice::Detection detection =
                       slice::detect(all ? *all : *source->image, hints, progress);
                   sheet.keying = detection.keying;
                   return finishIn(id, [=, art = held.prepare(sheet)](Editor& done, Tab& owner) {
                       const Sheet* present = owner.session.committed().sheet(sheet.id);
                       if (present == nullptr || present->path != sheet.path) return;
                       const SheetArt* shown = owner.art.find(*present);
                       if (present->keying != keyingAtStart ||
                           (shown != nullptr && shown->source.stamp != art.source.stamp))
                           return detectWith(done.jobs, owner, *present, name);
                       if (detection.proposals.empty())
                           return done.messages.notify(
                               Tone::Warning, sheet.path.filename().string() + ": " + detection.message);
                       owner.art.put(sheet.id, art);
                       owner.findings.detections[sheet.id] = detection;
                       commitProposal(done.messages, done.jobs, owner, sheet.id, name, 0);
                   });
               });
}

edit::Selection selectingSprites(const EditSession& session, std::vector<SpriteId> sprites) {
    edit::Selection selection = session.selection();
    selection.sprites = std::move(sprites);
    return selection;
}

}  // namespace

Grid gridOf(const EditSession& session, const Findings& findings, const Sheet& sheet) {
    Grid grid = sheet.slicing.grid;
    if (sheet.slicing.method == SliceMethod::Grid && !grid.cell.empty()) return grid;
    if (const auto found = findings.detections.find(sheet.id); found != findings.detections.end())
        for (const slice::Proposal& proposal : found->second.proposals)
            if (proposal.slicing.method == SliceMethod::Grid) return proposal.slicing.grid;
    if (!grid.cell.empty()) return grid;
    for (const Sprite& sprite : session.committed().sprites)
        if (sprite.sheet == sheet.id)
            grid.cell = {std::max(grid.cell.w, sprite.rect.w), std::max(grid.cell.h, sprite.rect.h)};
    if (grid.cell.empty()) grid.cell = sheet.size;
    return grid;
}

void setSlicing(Messages& messages, Tab& tab, SheetId sheet, const std::string& name, kit::Phase phase,
                const std::function<void(Slicing&)>& change) {
    const auto mask = maskOf(tab.session, tab.art, sheet);
    if (!mask || phase == kit::Phase::Cancel) return tab.session.cancelPreview();
    Slicing slicing = tab.session.committed().sheet(sheet)->slicing;
    change(slicing);
    if (slicing == tab.session.committed().sheet(sheet)->slicing) return tab.session.cancelPreview();
    const Document before = startOfCuts(tab, sheet);
    Result<Document> doc = cutAgain(before, sheet, slicing, *mask);
    if (doc) {
        tab.session.apply(name, phase, *std::move(doc));
        if (phase == kit::Phase::Commit) noteCut(sheet, before, tab);
        return;
    }
    if (phase == kit::Phase::Preview) return;
    tab.session.cancelPreview();
    messages.notify(
        Tone::Warning,
        doc.error().within(tab.session.committed().sheet(sheet)->path.filename().string()).message);
}

void setGrid(Messages& messages, Tab& tab, SheetId sheet, kit::Phase phase,
             const std::function<void(Grid&)>& change) {
    setSlicing(messages, tab, sheet, "Set Grid", phase, [&](Slicing& slicing) {
        slicing.grid = gridOf(tab.session, tab.findings, *tab.session.committed().sheet(sheet));
        slicing.method = SliceMethod::Grid;
        change(slicing.grid);
    });
}

void setKeying(Tab& tab, SheetId sheet, kit::Phase phase, const std::function<void(Keying&)>& change) {
    EditSession& session = tab.session;
    if (session.committed().sheet(sheet) == nullptr || phase == kit::Phase::Cancel)
        return session.cancelPreview();
    Sheet changed = *session.committed().sheet(sheet);
    change(changed.keying);
    if (changed == *session.committed().sheet(sheet)) return session.cancelPreview();
    Document doc = withKeying(session.committed(), sheet, changed.keying);
    if (phase == kit::Phase::Commit && changed.size.area() > kQuickPixels) {
        tab.awaitingCut[sheet] = changed.keying;
    } else if (phase == kit::Phase::Commit && tab.art.holdsFilesOf(changed)) {
        const SheetArt prepared = tab.art.prepare(changed);
        tab.art.put(sheet, prepared);
        doc = cutWithNewBackground(std::move(doc), sheet, prepared);
    }
    session.apply(kBackgroundStep, phase, std::move(doc));
}

bool isAboutToBeCut(const Tab& tab) {
    return std::ranges::any_of(tab.awaitingCut, [&](const auto& entry) {
        const Sheet* sheet = tab.session.committed().sheet(entry.first);
        return sheet != nullptr && sheet->keying == entry.second &&
               (tab.art.needsPreparing(*sheet) || tab.art.ready(*sheet) != nullptr);
    });
}

void cutKeyedSheets(Jobs& jobs, Tab& tab) {
    const Document& doc = tab.session.committed();
    std::erase_if(tab.awaitingCut, [&](const auto& entry) { return doc.sheet(entry.first) == nullptr; });
    if (tab.awaitingCut.empty() || tab.session.isPreviewing() || jobs.isRunning(JobKind::CutAgain)) return;
    // One whose background was undone waits for a redo.
    const auto isReady = [&](const auto& entry) {
        const Sheet& sheet = *doc.sheet(entry.first);
        return sheet.keying == entry.second && tab.art.ready(sheet) != nullptr;
    };
    const auto next = std::ranges::find_if(tab.awaitingCut, isReady);
    if (next == tab.awaitingCut.end()) return;
    jobs.startQuietly({JobKind::CutAgain, tab.id}, [doc, sheet = tab.awaitingCut.extract(next).key(),
                                                    art = tab.art, id = tab.id](Progress&) {
        Document cut = follow::withFingerprints(
            cutWithNewBackground(doc, sheet, *art.ready(*doc.sheet(sheet))), art.readyImages());
        return finishIn(id, [doc, sheet, cut = std::move(cut)](Editor&, Tab& owner) {
            // What was edited meanwhile must not be lost, so the sheet then goes on waiting.
            if (owner.session.isPreviewing() || owner.session.committed() != doc)
                owner.awaitingCut.emplace(sheet, doc.sheet(sheet)->keying);
            else
                owner.session.amend(kBackgroundStep, cut);
        });
    });
}

void keyOutColorAt(Tools& tools, Messages& messages, Jobs& jobs, Tab& tab, SheetId sheet, Point pixel) {
    const Sheet* present = tab.session.committed().sheet(sheet);
    const SheetArt* art = present != nullptr ? tab.art.ready(*present) : nullptr;
    if (art == nullptr || !art->keyed->bounds().contains(pixel)) return;
    Rgba color = art->all->at(pixel.x, pixel.y);
    if (art->keyed->at(pixel.x, pixel.y).a == 0)
        return messages.notify(Tone::Info, "That pixel is already transparent.");
    color.a = 255;
    tools.sheet = SheetTool::Select;
    const auto add = [color](Keying& keying) {
        if (std::count(keying.colors.begin(), keying.colors.end(), color) == 0)
            keying.colors.push_back(color);
    };
    if (tab.session.layout().ids().size() > 1) return setKeying(tab, sheet, kit::Phase::Commit, add);
    // A sheet that came out as one picture was waiting for its background.
    Sheet keyed = *present;
    add(keyed.keying);
    detectWith(jobs, tab, keyed, kBackgroundStep);
}

void detectAgain(Jobs& jobs, const Tab& tab, SheetId sheet) {
    detectWith(jobs, tab, *tab.session.committed().sheet(sheet), "Detect Frames");
}

void useProposal(Messages& messages, Jobs& jobs, Tab& tab, SheetId sheet, int index) {
    commitProposal(messages, jobs, tab, sheet, "Use Proposal", index);
}

void addRectangle(EditSession& session, const Rect& rect) {
    const Document doc = edit::addSprite(session.committed(), session.selection().sheet, rect);
    if (doc.sprites.size() == session.committed().sprites.size()) return;
    SpriteId added{};
    for (const Sprite& sprite : doc.sprites) added = sprite.id;
    session.commit("Add Frame", doc, selectingSprites(session, {added}));
}

void addSpriteAt(EditSession& session, const ProjectArt& art, Point pixel) {
    const auto mask = maskOf(session, art, session.selection().sheet);
    if (const auto rect =
            mask ? slice::spriteAt(*mask, pixel, session.sheet()->slicing.loose.mergeDistance) : std::nullopt)
        addRectangle(session, *rect);
}

void mergeSelected(EditSession& session) {
    session.commit("Merge Frames", edit::mergeSprites(session.committed(), session.selection().sprites));
}

void splitSelected(Messages& messages, Jobs& jobs, Tab& tab) {
    commitLarge(messages, jobs, tab,
                [art = tab.art](const Document& doc, const edit::Selection& selection) -> Result<UndoStep> {
                    Document split = edit::splitSprites(doc, selection.sprites, [&](const Sprite& sprite) {
                        const SheetArt* ready = art.ready(*doc.sheet(sprite.sheet));
                        return ready != nullptr ? slice::splitPictures(*ready->mask, sprite.rect)
                                                : std::vector<Rect>();
                    });
                    if (split == doc)
                        return Error{"No place to split was found. Resize the frame, then draw another."};
                    return UndoStep{"Split Frames", std::move(split)};
                });
}

void forgetRepairs(EditSession& session, const ProjectArt& art) {
    const SheetId sheet = session.selection().sheet;
    const auto mask = maskOf(session, art, sheet);
    if (!mask) return;
    Document doc =
        edit::updateSheet(session.committed(), sheet, [](Sheet& edited) { edited.slicing.excluded.clear(); });
    for (Sprite sprite : session.committed().sprites) {
        if (sprite.sheet != sheet || !std::exchange(sprite.pinned, false)) continue;
        doc.sprites.put(std::move(sprite));
    }
    Result<Document> again = cutAgain(doc, sheet, doc.sheet(sheet)->slicing, *mask);
    session.commit("Reset Manual Edits", again ? *std::move(again) : doc);
}

void keepFramesInPlace(Tab& tab, SheetId sheet) {
    const Sheet* present = tab.session.committed().sheet(sheet);
    const SheetArt* art = present != nullptr ? tab.art.ready(*present) : nullptr;
    if (art == nullptr) return;
    const Size size = art->keyed->size();
    tab.findings.artChanges = {};
    tab.session.commit("Keep Frames in Place",
                       edit::updateSheet(edit::withoutFingerprints(tab.session.committed(), sheet), sheet,
                                         [size](Sheet& edited) { edited.size = size; }));
}

void removeVanished(EditSession& session) {
    session.commit("Remove Missing Frames", edit::dropSprites(session.committed(), [](const Sprite& sprite) {
                       return sprite.vanished;
                   }));
}

}  // namespace flipsheet::editor
