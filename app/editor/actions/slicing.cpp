#include "app/editor/actions/slicing.hpp"

#include "app/editor/jobs/upkeep.hpp"
#include "core/edit/reslice.hpp"
#include "core/edit/sprites.hpp"
#include "core/project/open.hpp"
#include "core/slice/cut.hpp"

namespace flipsheet::editor {
namespace {

// Held by value, since committing may replace the project's art.
std::shared_ptr<const slice::ArtMask> maskOf(const Project& project, SheetId id) {
    const Sheet* sheet = project.committed().sheet(id);
    const SheetArt* art = sheet != nullptr ? project.art.ready(*sheet) : nullptr;
    return art != nullptr ? art->mask : nullptr;
}

Result<Document> cutAgain(Document doc, SheetId sheet, const Slicing& slicing, const slice::ArtMask& mask) {
    if (slicing.method == SliceMethod::Given)
        return edit::updateSheet(std::move(doc), sheet, [&](Sheet& s) { s.slicing = slicing; });
    const Result<slice::Proposal> proposal = slice::cut(mask, slicing);
    if (!proposal) return proposal.error();
    return edit::reslice(std::move(doc), sheet, *proposal, mask);
}

// A commit takes them anew, from the pixels as they are then.
Document withoutFingerprints(Document doc, SheetId sheet) {
    const SpriteTable before = doc.sprites;
    for (Sprite sprite : before) {
        if (sprite.sheet != sheet || sprite.vanished) continue;
        sprite.fingerprint = {};
        doc.sprites.put(std::move(sprite));
    }
    return edit::updateSheet(std::move(doc), sheet, [&](Sheet& edited) { edited.contentHash = 0; });
}

// Fingerprints and the hash are of keyed pixels.
Document withKeying(Document doc, SheetId sheet, const Keying& keying) {
    if (doc.sheet(sheet)->keying == keying) return doc;
    return edit::updateSheet(withoutFingerprints(std::move(doc), sheet), sheet,
                             [&](Sheet& edited) { edited.keying = keying; });
}

Document startOfCuts(const Project& project, SheetId sheet) {
    const CutTrial& trial = project.cutTrial;
    return trial.sheet == sheet && trial.latest == project.committed() ? trial.before : project.committed();
}

void commitCut(Editor& editor, Project& project, SheetId sheet, const std::string& name, Document doc) {
    Document before = startOfCuts(project, sheet);
    editor.commit(project, name, std::move(doc));
    if (before.sheet(sheet)->keying == project.committed().sheet(sheet)->keying)
        project.cutTrial = {sheet, std::move(before), project.committed()};
}

void commitProposal(Editor& editor, Project& project, SheetId sheet, const std::string& name, int index) {
    const auto found = project.findings.detections.find(sheet);
    if (found == project.findings.detections.end() || index >= std::ssize(found->second.proposals)) return;
    if (project.committed().sheet(sheet) == nullptr) return;
    const Document doc = withKeying(startOfCuts(project, sheet), sheet, found->second.keying);
    if (project.art.needsPreparing(*doc.sheet(sheet)))
        project.art.put(sheet, prepareArt(*doc.sheet(sheet), *project.art.cache()));
    if (const SheetArt* art = project.art.ready(*doc.sheet(sheet)))
        commitCut(editor, project, sheet, name,
                  edit::reslice(doc, sheet, found->second.proposals[index], *art->mask));
}

void detectWith(Editor& editor, Project& project, Sheet sheet, const std::string& name) {
    const Keying keyingAtStart = project.committed().sheet(sheet.id)->keying;
    editor.jobs.start(
        {JobKind::Detect, project.id()}, "Finding frames",
        [sheet = std::move(sheet), keyingAtStart, name, cache = project.art.cache(),
         id = project.id()](Progress& progress) mutable -> Jobs::Finish {
            const Result<project::SourceImage> source = cache->source(sheet.path);
            if (!source) return [error = source.error()](Editor& failed) { failed.report(error); };
            slice::Hints hints = project::hintsFor(sheet.path, *cache);
            if (!sheet.keying.colors.empty()) hints.keying = sheet.keying;
            const slice::Detection detection = slice::detect(*source->image, hints, progress);
            sheet.keying = detection.keying;
            return finishIn(id, [=, art = prepareArt(sheet, *cache)](Editor& done, Project& owner) {
                const Sheet* present = owner.committed().sheet(sheet.id);
                if (present == nullptr || present->path != sheet.path) return;
                const SheetArt* shown = owner.art.find(*present);
                if (present->keying != keyingAtStart ||
                    (shown != nullptr && shown->source.stamp != art.source.stamp))
                    return detectWith(done, owner, *present, name);
                if (detection.proposals.empty())
                    return done.notify(Tone::Warning,
                                       sheet.path.filename().string() + ": " + detection.message);
                owner.art.put(sheet.id, art);
                owner.findings.detections[sheet.id] = detection;
                commitProposal(done, owner, sheet.id, name, 0);
            });
        });
}

edit::Selection selectingSprites(const Project& project, std::vector<SpriteId> sprites) {
    edit::Selection selection = project.selection();
    selection.sprites = std::move(sprites);
    return selection;
}

}  // namespace

Grid gridOf(const Project& project, const Sheet& sheet) {
    Grid grid = sheet.slicing.grid;
    if (sheet.slicing.method == SliceMethod::Grid && !grid.cell.empty()) return grid;
    if (const auto found = project.findings.detections.find(sheet.id);
        found != project.findings.detections.end())
        for (const slice::Proposal& proposal : found->second.proposals)
            if (proposal.slicing.method == SliceMethod::Grid) return proposal.slicing.grid;
    if (!grid.cell.empty()) return grid;
    for (const Sprite& sprite : project.committed().sprites)
        if (sprite.sheet == sheet.id)
            grid.cell = {std::max(grid.cell.w, sprite.rect.w), std::max(grid.cell.h, sprite.rect.h)};
    if (grid.cell.empty()) grid.cell = sheet.size;
    return grid;
}

void setSlicing(Editor& editor, Project& project, SheetId sheet, const std::string& name, kit::Phase phase,
                const std::function<void(Slicing&)>& change) {
    const auto mask = maskOf(project, sheet);
    if (!mask || phase == kit::Phase::Cancel) return project.cancelPreview();
    Slicing slicing = project.committed().sheet(sheet)->slicing;
    change(slicing);
    if (slicing == project.committed().sheet(sheet)->slicing) return project.cancelPreview();
    Result<Document> doc = cutAgain(startOfCuts(project, sheet), sheet, slicing, *mask);
    if (doc)
        return phase == kit::Phase::Commit ? commitCut(editor, project, sheet, name, *std::move(doc))
                                           : project.preview(*std::move(doc));
    if (phase == kit::Phase::Preview) return;
    project.cancelPreview();
    editor.notify(Tone::Warning,
                  doc.error().within(project.committed().sheet(sheet)->path.filename().string()).message);
}

void setGrid(Editor& editor, Project& project, SheetId sheet, kit::Phase phase,
             const std::function<void(Grid&)>& change) {
    setSlicing(editor, project, sheet, "Set Grid", phase, [&](Slicing& slicing) {
        slicing.grid = gridOf(project, *project.committed().sheet(sheet));
        slicing.method = SliceMethod::Grid;
        change(slicing.grid);
    });
}

void setKeying(Editor& editor, Project& project, SheetId sheet, kit::Phase phase,
               const std::function<void(Keying&)>& change) {
    if (project.committed().sheet(sheet) == nullptr || phase == kit::Phase::Cancel)
        return project.cancelPreview();
    Sheet changed = *project.committed().sheet(sheet);
    change(changed.keying);
    if (changed == *project.committed().sheet(sheet)) return project.cancelPreview();
    Document doc = withKeying(project.committed(), sheet, changed.keying);
    if (phase == kit::Phase::Commit && project.art.cache()->holds(changed.path)) {
        // What counts as art has changed, and with it the empty cells and the loose sprites.
        const SheetArt art = prepareArt(changed, *project.art.cache());
        project.art.put(sheet, art);
        if (art.mask)
            if (Result<Document> again = cutAgain(doc, sheet, changed.slicing, *art.mask))
                doc = *std::move(again);
    }
    editor.edit(project, "Set Background", phase, std::move(doc));
}

void keyOutColorAt(Editor& editor, Project& project, SheetId sheet, Point pixel) {
    const Sheet* present = project.committed().sheet(sheet);
    const SheetArt* art = present != nullptr ? project.art.ready(*present) : nullptr;
    if (art == nullptr || !art->keyed->bounds().contains(pixel)) return;
    Rgba color = art->source.image->at(pixel.x, pixel.y);
    if (art->keyed->at(pixel.x, pixel.y).a == 0)
        return editor.notify(Tone::Info, "That pixel is already transparent.");
    color.a = 255;
    editor.workspace.sheetTool = SheetTool::Select;
    const auto add = [color](Keying& keying) {
        if (std::count(keying.colors.begin(), keying.colors.end(), color) == 0)
            keying.colors.push_back(color);
    };
    if (project.layout().ids().size() > 1) return setKeying(editor, project, sheet, kit::Phase::Commit, add);
    // A sheet that came out as one picture was waiting for its background.
    Sheet keyed = *present;
    add(keyed.keying);
    detectWith(editor, project, keyed, "Set Background");
}

void detectAgain(Editor& editor, Project& project, SheetId sheet) {
    detectWith(editor, project, *project.committed().sheet(sheet), "Detect Frames");
}

void useProposal(Editor& editor, Project& project, SheetId sheet, int index) {
    commitProposal(editor, project, sheet, "Use Proposal", index);
}

void regroupSheet(Editor& editor, Project& project, Grouping grouping) {
    const SheetId sheet = project.selection().sheet;
    if (const auto mask = maskOf(project, sheet))
        editor.commit(project, "Regroup Clips", edit::regroup(project.committed(), sheet, grouping, *mask));
}

void addRectangle(Editor& editor, Project& project, const Rect& rect) {
    const Document doc = edit::addSprite(project.committed(), project.selection().sheet, rect);
    if (doc.sprites.size() == project.committed().sprites.size()) return;
    SpriteId added{};
    for (const Sprite& sprite : doc.sprites) added = sprite.id;
    editor.commit(project, "Add Frame", doc, selectingSprites(project, {added}));
}

void addSpriteAt(Editor& editor, Project& project, Point pixel) {
    const auto mask = maskOf(project, project.selection().sheet);
    if (const auto rect =
            mask ? slice::spriteAt(*mask, pixel, project.sheet()->slicing.loose.mergeDistance) : std::nullopt)
        addRectangle(editor, project, *rect);
}

void mergeSelected(Editor& editor, Project& project) {
    editor.commit(project, "Merge Frames",
                  edit::mergeSprites(project.committed(), project.selection().sprites));
}

void splitSelected(Editor& editor, Project& project) {
    Document doc = project.committed();
    for (const SpriteId id : project.selection().sprites) {
        const Sprite sprite = *doc.sprites.find(id);
        if (const auto mask = maskOf(project, sprite.sheet))
            doc = edit::splitSprite(std::move(doc), id, slice::splitPictures(*mask, sprite.rect));
    }
    if (doc == project.committed())
        return editor.notify(Tone::Info, "No place to split was found. Resize the frame, then draw another.");
    editor.commit(project, "Split Frames", std::move(doc));
}

void forgetRepairs(Editor& editor, Project& project) {
    const SheetId sheet = project.selection().sheet;
    const auto mask = maskOf(project, sheet);
    if (!mask) return;
    Document doc =
        edit::updateSheet(project.committed(), sheet, [](Sheet& edited) { edited.slicing.excluded.clear(); });
    for (Sprite sprite : project.committed().sprites) {
        if (sprite.sheet != sheet || !std::exchange(sprite.pinned, false)) continue;
        doc.sprites.put(std::move(sprite));
    }
    Result<Document> again = cutAgain(doc, sheet, doc.sheet(sheet)->slicing, *mask);
    editor.commit(project, "Forget Repairs", again ? *std::move(again) : doc);
}

void keepFramesInPlace(Editor& editor, Project& project, SheetId sheet) {
    const Sheet* present = project.committed().sheet(sheet);
    const SheetArt* art = present != nullptr ? project.art.ready(*present) : nullptr;
    if (art == nullptr) return;
    const Size size = art->keyed->size();
    project.findings.artChanges = {};
    editor.commit(project, "Keep Frames in Place",
                  edit::updateSheet(withoutFingerprints(project.committed(), sheet), sheet,
                                    [size](Sheet& edited) { edited.size = size; }));
}

void removeVanished(Editor& editor, Project& project) {
    editor.commit(
        project, "Remove Vanished Frames",
        edit::dropSprites(project.committed(), [](const Sprite& sprite) { return sprite.vanished; }));
}

}  // namespace flipsheet::editor
