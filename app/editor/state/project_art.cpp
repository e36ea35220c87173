#include "app/editor/state/project_art.hpp"

#include "core/base/limits.hpp"
#include "core/base/sole_owner.hpp"
#include "core/image/painted.hpp"
#include "core/io/files.hpp"
#include "core/io/paths.hpp"
#include "core/project/used_files.hpp"

namespace flipsheet::editor {

namespace {

bool isSamePlan(const PlanRef& a, const PlanRef& b) {
    return a == b || (a && b && *a == *b);
}

PlanRef planFor(const Document& doc, const Sheet& sheet, const Variant* variant) {
    if (sheet.layers.empty() && variant == nullptr) return nullptr;
    Sheet shown = variant != nullptr ? inVariant(sheet, *variant) : sheet;
    ArtPlan plan{shown.path, std::move(shown.layers), std::move(shown.swaps), allArtOf(doc, sheet)};
    const bool isPlain = plan.layers.empty() && plan.swaps.empty() && plan.all.isOneImage();
    return isPlain ? nullptr : std::make_shared<const ArtPlan>(std::move(plan));
}

// Gives the part of the plan's art that can be used.
AllArt readOtherFiles(SheetArt& art, project::ImageCache& cache) {
    AllArt usable = art.plan->all;
    for (const Path& file : usable.files()) {
        if (file == art.path) continue;
        const io::FileStamp tried = io::stampOf(file);
        const Result<project::SourceImage> source = cache.source(file);
        art.others[file] = source ? *source : project::SourceImage{{}, tried};
        const Status fits =
            source ? checkSameSize(file, source->image->size(), art.path, art.source.size()) : source.error();
        if (!fits) art.faults[file] = fits.error().message;
    }
    for (std::vector<ArtPiece>* pieces : {&usable.own, &usable.others})
        std::erase_if(*pieces, [&](const ArtPiece& piece) { return art.faults.contains(piece.path); });
    return usable;
}

// The rest of a stack shows while one of its images is missing.
Result<ImageRef> shownPixels(Sheet sheet, const SheetArt& art, project::ImageCache& cache) {
    if (!art.plan) return cache.keyed(sheet);
    if (art.faults.contains(art.plan->path)) return share(Image(art.source.size()));
    sheet.path = art.plan->path;
    sheet.layers = art.plan->layers;
    sheet.swaps = art.plan->swaps;
    for (Layer& layer : sheet.layers) layer.hidden = layer.hidden || art.faults.contains(layer.path);
    return cache.keyed(sheet);
}

}  // namespace

const project::SourceImage* SheetArt::fileAt(const Path& file) const {
    if (file == path) return &source;
    const auto found = others.find(file);
    return found != others.end() ? &found->second : nullptr;
}

SheetArt prepareArt(const Sheet& sheet, project::ImageCache& cache, const PlanRef& plan) try {
    SheetArt art{.path = sheet.path, .keying = sheet.keying, .plan = plan};
    if (!plan) art.plan = planFor({}, sheet, nullptr);
    const io::FileStamp tried = io::stampOf(sheet.path);
    const Result<project::SourceImage> source = art.plan ? cache.source(sheet.path) : cache.compacted(sheet);
    if (source) art.source = *source;
    const Result<ImageRef> all = !source ? source.error()
                                 : art.plan
                                     ? superimposed(readOtherFiles(art, cache), sheet, cache.sheetImages())
                                     : cache.keyed(sheet);
    const Result<ImageRef> keyed = all ? shownPixels(sheet, art, cache) : all;
    if (!keyed) {
        art.source = {{}, tried};
        art.error = keyed.error().message;
        return art;
    }
    art.keyed = *keyed;
    art.all = *all;
    art.isPainted = looksPainted(*art.all);
    // Keying again removes nothing more, but lets the mask know the background in the counters of letters.
    const bool hasHoles = sheet.keying.fromOutside && !art.plan;
    art.mask = std::make_shared<const slice::ArtMask>(*art.all, hasHoles ? sheet.keying : Keying{});
    return art;
} catch (const std::bad_alloc&) {
    return {.path = sheet.path, .keying = sheet.keying, .error = notEnoughMemory().message};
}

const SheetArt* ProjectArt::find(const Sheet& sheet) const {
    const auto found = sheets_->find(sheet.id);
    return found != sheets_->end() && found->second->path.native() == sheet.path.native()
               ? found->second.get()
               : nullptr;
}

const SheetArt* ProjectArt::ready(const Sheet& sheet) const {
    const SheetArt* art = find(sheet);
    return art != nullptr && art->keyed && art->keying == sheet.keying ? art : nullptr;
}

bool ProjectArt::needsPreparing(const Sheet& sheet) const {
    const SheetArt* art = find(sheet);
    return art == nullptr ||
           (art->keyed && (art->keying != sheet.keying || !isSamePlan(art->plan, planOf(sheet.id))));
}

bool ProjectArt::isAheadOf(const Sheet& sheet) const {
    const SheetArt* art = ready(sheet);
    return art != nullptr && art->reloadedHash != 0 && sheet.contentHash != 0 &&
           art->reloadedHash != sheet.contentHash;
}

ImageRef ProjectArt::readyPixels(const Sheet& sheet) const {
    const SheetArt* art = ready(sheet);
    if (art == nullptr || !sheet.layers.empty() || !sheet.swaps.empty()) return nullptr;
    return art->plan ? nullptr : art->keyed;
}

SheetImages ProjectArt::readyImages() const {
    return [snapshot = *this](const Sheet& sheet) -> Result<ImageRef> {
        if (ImageRef pixels = snapshot.readyPixels(sheet)) return pixels;
        const auto isHeld = [&](const ArtPiece& piece) { return snapshot.cache_->holds(piece.path); };
        const SheetArt* held = snapshot.find(sheet);
        const bool isSlow =
            held != nullptr && held->keying != sheet.keying && sheet.size.area() > kQuickPixels;
        if (!isSlow && std::ranges::all_of(shownPieces(sheet), isHeld)) return snapshot.cache_->keyed(sheet);
        return Error{"the image is not loaded"}.within(io::displayPath(sheet.path));
    };
}

SheetImages ProjectArt::images() const {
    return [snapshot = *this](const Sheet& sheet) -> Result<ImageRef> {
        if (ImageRef pixels = snapshot.readyPixels(sheet)) return pixels;
        return snapshot.cache_->keyed(sheet);
    };
}

const Variant* ProjectArt::shownVariant(const Document& doc) const {
    if (doc.variants.empty()) return nullptr;
    const Variant* named = doc.variantNamed(shownName_);
    return named != nullptr ? named : &*doc.variants[std::min(shownPlace_, doc.variants.size() - 1)];
}

void ProjectArt::showVariant(const Document& doc, const std::string& name) {
    shownName_ = name;
    plan(doc);
}

void ProjectArt::plan(const Document& doc) {
    const Variant* shown = shownVariant(doc);
    shownName_ = shown != nullptr ? shown->name : "";
    if (plans_->shown == shownName_ && plans_->variants == doc.variants && plans_->sheets == doc.sheets)
        return;
    shownPlace_ = 0;
    while (shown != nullptr && &*doc.variants[shownPlace_] != shown) ++shownPlace_;
    Plans plans{doc.sheets, doc.variants, shownName_};
    for (const Sheet& sheet : doc.sheets) {
        const PlanRef earlier = planOf(sheet.id), now = planFor(doc, sheet, shown);
        if (now) plans.ofSheets[sheet.id] = isSamePlan(earlier, now) ? earlier : now;
        hasSpareFiles_ = hasSpareFiles_ || (earlier && (!now || earlier->all.files() != now->all.files()));
    }
    plans_ = std::make_shared<const Plans>(std::move(plans));
    isComplete_ = false;
}

PlanRef ProjectArt::planOf(SheetId sheet) const {
    const auto found = plans_->ofSheets.find(sheet);
    return found != plans_->ofSheets.end() ? found->second : nullptr;
}

SheetArt ProjectArt::prepare(const Sheet& sheet) const {
    const PlanRef plan = planOf(sheet.id);
    const SheetArt* held = ready(sheet);
    const auto allOf = [&](const PlanRef& of) { return of ? of->all : AllArt{{{sheet.path}}}; };
    if (held != nullptr && allOf(held->plan) == allOf(plan)) {
        SheetArt art = *held;
        art.plan = plan;
        if (const Result<ImageRef> keyed = shownPixels(sheet, art, *cache_)) {
            art.keyed = *keyed;
            return art;
        }
    }
    return prepareArt(sheet, *cache_, plan);
}

bool ProjectArt::holdsFilesOf(const Sheet& sheet) const {
    const PlanRef plan = planOf(sheet.id);
    return std::ranges::all_of(plan ? plan->all.files() : std::vector{sheet.path},
                               [&](const Path& file) { return cache_->holds(file); });
}

void ProjectArt::put(SheetId sheet, SheetArt art) {
    if (!isSoleOwner(sheets_)) sheets_ = std::make_shared<Sheets>(*sheets_);
    std::shared_ptr<const SheetArt>& held = (*sheets_)[sheet];
    paintedSheets_ += static_cast<int>(art.isPainted) - static_cast<int>(held && held->isPainted);
    held = std::make_shared<const SheetArt>(std::move(art));
    isComplete_ = false;
    ++revision_;
}

void ProjectArt::keepOnly(const Document& doc) {
    const auto unused = [&](const auto& entry) { return doc.sheet(entry.first) == nullptr; };
    if (!std::exchange(hasSpareFiles_, false) && std::none_of(sheets_->begin(), sheets_->end(), unused))
        return;
    if (!isSoleOwner(sheets_)) sheets_ = std::make_shared<Sheets>(*sheets_);
    std::erase_if(*sheets_, unused);
    paintedSheets_ =
        std::ranges::count_if(*sheets_, [](const auto& entry) { return entry.second->isPainted; });
    std::vector<Path> paths;
    for (project::UsedFile& file : project::filesReadBy(doc)) paths.push_back(std::move(file.path));
    cache_->keepOnly(paths);
    ++revision_;
}

}  // namespace flipsheet::editor
