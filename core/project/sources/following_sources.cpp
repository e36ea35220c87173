#include "core/project/sources/following_sources.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <unordered_set>

#include "core/base/limits.hpp"
#include "core/edit/art_edits.hpp"
#include "core/edit/sprites.hpp"
#include "core/follow/source/merge_source.hpp"
#include "core/follow/source/outdated.hpp"
#include "core/io/paths.hpp"
#include "core/project/layer_files.hpp"
#include "core/project/sources/folders.hpp"
#include "core/project/sources/link_advice.hpp"
#include "core/project/sources/linking.hpp"
#include "core/project/sources/own_export.hpp"

namespace flipsheet::project {
namespace {

// A file that was only saved again, or checked out with other line ends, is no change to the project.
bool differsOnlyInDigest(const Document& before, Document after, std::size_t source) {
    const std::uint64_t digest = before.sources[source]->digest;
    after.sources[source].update([&](Source& same) { same.digest = digest; });
    return digest != 0 && after == before;
}

class ProjectFollower {
public:
    ProjectFollower(Document doc, std::map<SheetId, Path> images, ImageCache& cache, Progress& progress,
                    WhileUnreadable unreadable)
        : result_{std::move(doc)},
          doc_(result_.doc),
          images_(std::move(images)),
          cache_(cache),
          progress_(progress),
          whileUnreadable_(unreadable) {}

    FollowedArt follow() && {
        linkChangedOwnSheets();
        const std::size_t count = doc_.sources.size();
        const SheetsByImage sheets(count > 0 ? doc_ : Document());
        for (std::size_t source = 0; source < count && progress_.goesOn(); ++source)
            if (!doc_.sources[source]->isFolder) followSource(source, sheets.of(doc_.sources[source]));
        for (std::size_t source = 0; source < count && progress_.goesOn(); ++source)
            if (doc_.sources[source]->isFolder) takeInFolder(source);

        const Document before = doc_;
        FollowedArt byPixels = followImages(doc_, images_, cache_, progress_);
        adviseLinking(before, byPixels);
        takeIn(std::move(byPixels));
        for (FollowedSheet& each : result_.sheets)
            if (each.isBySource && doc_.sheet(each.sheet) != nullptr) readOtherFiles(each);
        return std::move(result_);
    }

private:
    bool isStale(const Sheet& sheet) const {
        const std::optional<io::FileStamp> read = cache_.stampWhenRead(sheet.path);
        return read && *read != io::stampOf(sheet.path);
    }

    bool hasChanged(const Sheet& sheet) const { return isStale(sheet) || artHasChanged(doc_, sheet, cache_); }

    void linkChangedOwnSheets() {
        std::vector<Shared<Sheet>> changed;
        for (const Shared<Sheet>& sheet : doc_.sheets)
            if (images_.contains(sheet->id) && sheet->slicing.method == SliceMethod::Given &&
                progress_.goesOn() && hasChanged(sheet))
                changed.push_back(sheet);
        if (!changed.empty()) doc_ = withOwnSheetsLinked(std::move(doc_), changed, cache_);
    }

    void followSource(std::size_t place, const std::vector<Shared<Sheet>>& sheets) {
        const Shared<Source> old = doc_.sources[place];
        // A sheet that the user has cut anew is followed by its pixels.
        if (std::ranges::none_of(
                sheets, [](const Sheet& sheet) { return sheet.slicing.method == SliceMethod::Given; }))
            return;
        const bool isDefinition = !old->isSeries && !old->isOwnSheet();
        if (old->isSeries ? series_.membersOf(old).empty() : !io::stampOf(old->path).exists) return;
        const bool isRewritten =
            digestOnDisk(old, series_) != old->digest || hasOtherUsers(old, cache_, ids_);
        // With those bytes it can differ only as another kind of image stood in for it, which following
        // undoes.
        if (!isRewritten && old->isOwnSheet()) return;
        if (!isRewritten &&
            std::ranges::none_of(sheets, [&](const Sheet& sheet) { return hasChanged(sheet); }))
            return;

        ImageCache current;
        for (const Sheet& sheet : sheets)
            if (cache_.holds(sheet.path) && !isStale(sheet))
                if (const Result<SourceImage> image = cache_.source(sheet.path))
                    current.put(sheet.path, *image);
        const Result<SourceRead> now = readSource(old, doc_, series_, current);
        // Where only an image is at fault, following its pixels says so.
        if (!now && isRewritten && !old->isOwnSheet()) refuse(now.error(), sheets);
        if (!now || isOwnExport(doc_, old, *now, current)) return;

        const follow::ImageDoubts doubts =
            isDefinition ? followImagesAhead(old, *now, sheets) : follow::ImageDoubts{};
        follow::MergedSource merged = follow::mergeSource(doc_, place, *now, current.sheetImages(), doubts);
        if (std::max({frameCount(merged.doc), merged.doc.sprites.size(), merged.doc.clips.size()}) >
            kMaxFrames)
            return refuse(tooMany("frames").within(io::displayPath(old->path)), sheets);
        if (merged.lost > 0) result_.unrecognised.push_back({old->path, merged.lost, merged.pictures});
        if (isRewritten)
            result_.warnings.insert(result_.warnings.end(), now->warnings.begin(), now->warnings.end());
        for (const Sheet& sheet : sheets)
            if (merged.doc.sheet(sheet.id) == nullptr) images_.erase(sheet.id);
        for (const Sheet& sheet : SheetsByImage(merged.doc).of(now->source))
            if (sheet.slicing.method == SliceMethod::Given && !doubts.spared.contains(sheet.path))
                noteSheet(sheet, current);
        if (differsOnlyInDigest(doc_, merged.doc, place)) return;
        // The id of a sheet that has gone is given out again.
        const bool losesSheets = merged.doc.sheets.size() < doc_.sheets.size();
        doc_ = losesSheets ? edit::withoutIdleChoices(std::move(merged.doc)) : std::move(merged.doc);
        const bool isOfImage = isDefinition && !isRewritten && old->images.size() == 1;
        result_.sources.push_back(
            {isOfImage ? old->images.front() : now->source.path, std::move(merged.changes)});
    }

    void refuse(const Error& error, const std::vector<Shared<Sheet>>& sheets) {
        result_.unreadableSources.push_back(error);
        if (whileUnreadable_ == WhileUnreadable::Wait)
            for (const Sheet& sheet : sheets) images_.erase(sheet.id);
    }

    // Where an image has changed without its definition, the pixels tell more, unless they are of other art.
    follow::ImageDoubts followImagesAhead(const Source& old, const SourceRead& now,
                                          const std::vector<Shared<Sheet>>& sheets) {
        const bool isTyped = now.format->runtimeRefusal != nullptr;
        const std::set<Path> ahead = follow::imagesAheadOfDefinition(doc_, old, now, isTyped);
        std::map<SheetId, Path> images;
        for (const Sheet& sheet : sheets)
            if (ahead.contains(sheet.path)) images[sheet.id] = sheet.path;
        FollowedArt followed = followImages(doc_, images, cache_, progress_);
        if (!followed.unrecognised.empty()) {
            result_.unrecognised.push_back(followed.unrecognised.front());
            return {.wrong = ahead};
        }
        // A packer's definition will soon say what the new pictures are.
        std::unordered_set<SpriteId> added;
        for (FollowedSheet& each : followed.sheets) {
            images_.erase(each.sheet);
            if (isTyped) continue;
            added.insert(each.changes.added.begin(), each.changes.added.end());
            each.changes.added.clear();
        }
        if (!added.empty())
            followed.doc = edit::dropSprites(std::move(followed.doc),
                                             [&](const Sprite& sprite) { return added.contains(sprite.id); });
        takeIn(std::move(followed));
        return {ahead};
    }

    void noteSheet(const Sheet& sheet, ImageCache& current) {
        const Result<SourceImage> image = current.source(sheet.path);
        if (!image) return;
        const Sheet* earlier = doc_.sheet(sheet.id);
        if (!cache_.holds(sheet.path)) cache_.put(sheet.path, *image);
        images_.erase(sheet.id);
        result_.sheets.push_back({.sheet = sheet.id,
                                  .source = *image,
                                  .differs = earlier == nullptr || *earlier != sheet,
                                  .isBySource = true});
    }

    // A source speaks of one image of the sheet, and not of its layers.
    void readOtherFiles(FollowedSheet& each) {
        PresentArt art = presentArtOf(doc_, each.sheet, each.source, cache_);
        each.differs = each.differs || *art.doc.sheet(each.sheet) != *doc_.sheet(each.sheet);
        each.others = std::move(art.others);
        std::ranges::move(art.faults, std::back_inserter(result_.unreadable));
        doc_ = std::move(art.doc);
    }

    void takeInFolder(std::size_t place) {
        const Path folder = doc_.sources[place]->path;
        ImageCache current;
        FolderNews news = followFolder(doc_, place, current, progress_);
        result_.warnings.insert(result_.warnings.end(), news.warnings.begin(), news.warnings.end());
        if (!news.added.empty()) {
            for (const Sheet& sheet : std::span(news.doc.sheets).subspan(doc_.sheets.size()))
                noteSheet(sheet, current);
            follow::ArtChanges art;
            for (const Sprite& sprite : news.doc.sprites)
                if (doc_.sprites.find(sprite.id) == nullptr) art.added.push_back(sprite.id);
            follow::SourceChanges changes = follow::listSourceChanges(doc_, news.doc, {});
            changes.art = std::move(art);
            result_.sources.push_back({folder, std::move(changes)});
        }
        doc_ = std::move(news.doc);
    }

    void takeIn(FollowedArt more) {
        const auto append = [&](auto list) {
            std::ranges::move(more.*list, std::back_inserter(result_.*list));
        };
        append(&FollowedArt::sheets);
        append(&FollowedArt::unreadable);
        append(&FollowedArt::unrecognised);
        append(&FollowedArt::linkable);
        doc_ = std::move(more.doc);
    }

    FollowedArt result_;
    Document& doc_;
    std::map<SheetId, Path> images_;  // those that are left to follow by their pixels
    ImageCache& cache_;
    Progress& progress_;
    WhileUnreadable whileUnreadable_;
    SeriesFinder series_;
    IdIndex ids_;
};

}  // namespace

FollowedArt followProject(Document doc, std::map<SheetId, Path> images, ImageCache& cache, Progress& progress,
                          WhileUnreadable unreadable) {
    return ProjectFollower(std::move(doc), std::move(images), cache, progress, unreadable).follow();
}

}  // namespace flipsheet::project
